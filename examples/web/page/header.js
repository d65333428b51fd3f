// The header: the game's name, its figures and its buttons.

import { MICROSOFT } from "./choice.js";
import { byId, capitalized, counted, element } from "./dom.js";

// kindOf says what is special about a deal, if anything.
function kindOf({ choice, number, winnable }) {
  if (number?.startsWith(MICROSOFT)) return number.replace(MICROSOFT, "Microsoft ");
  if (choice.number) return `Deal ${number}`;
  return winnable ? capitalized(choice.difficulty || "winnable") : "";
}

export function showHeader(state) {
  const { view, history, ending } = state;
  document.title = byId("title").textContent = view.variant;
  showProgress(kindOf(state), view, history.length);
  byId("tools").hidden = false;
  byId("undo").hidden = byId("redo").hidden = !state.allowsUndo;
  byId("undo").disabled = !state.canUndo;
  byId("redo").disabled = !state.canRedo;
  byId("hint").disabled = Boolean(ending);
  byId("restart").disabled = byId("moves").disabled = history.length === 0;
}

export function showProgress(label, view, moves) {
  byId("progress").replaceChildren(element("span", {}, label), `${label && " · "}${view.score} cleared · ${counted(moves, "move")}`);
}

export function clearHeader() {
  document.title = byId("title").textContent = "Solitaire";
  byId("progress").textContent = "";
  byId("tools").hidden = true;
}
