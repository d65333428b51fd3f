// The dialogs about the game on the table: the move list, the link and the rules.

import { addressOf } from "./address.js";
import { numberInWords } from "./choice.js";
import { byId, element, rescueFocus } from "./dom.js";
import { describeStep } from "./words.js";

export function watchDialogs() {
  addEventListener("click", ({ target }) => {
    if (target.dataset.opens) byId(target.dataset.opens).showModal();
    if ("closes" in target.dataset) target.closest("dialog").close();
  });
  byId("restart-dialog").addEventListener("close", rescueFocus);
  byId("share-dialog").addEventListener("close", () => (byId("copy-note").textContent = ""));
  byId("link").addEventListener("focus", () => byId("link").select());
  byId("copy").addEventListener("click", copyLink);
}

// closeDialogs is for when the game that they were opened about has gone.
export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

export function fillDialogs({ view, history, number, allowsUndo, runsFrom }) {
  const item = (step) => element("li", { className: step.automatic ? "automatic" : "" }, describeStep(step));
  byId("moves").onclick = () => byId("move-list").replaceChildren(...history.map(item)); // too long to make at each move

  byId("shareable").hidden = byId("copy").hidden = !number;
  byId("secret").hidden = Boolean(number);
  byId("share-number").textContent = number ? numberInWords(number) : "";
  byId("link").value = number ? addressOf({ game: view.variant, deal: number }) : "";

  for (const rules of document.querySelectorAll("[data-game]")) rules.hidden = !view.variant.startsWith(rules.dataset.game);
  byId("undo-keys").hidden = !allowsUndo;
  byId("run-keys").hidden = runsFrom.length === 0;
  byId("draw-key").hidden = !view.piles.some((pile) => pile.kind === "stock");
}

async function copyLink() {
  byId("link").select();
  // A page that comes over plain HTTP from another machine has no navigator.clipboard.
  const copying = navigator.clipboard?.writeText(byId("link").value).then(() => true, () => false);
  const copied = (await copying) || document.execCommand("copy");
  byId("copy-note").textContent = copied ? "Copied." : "The browser would not copy the link. It is selected, for you to copy.";
}
