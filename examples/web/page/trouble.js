// The panel for a server that has failed the page, or a game that no hint can help. Its one button is the way on.

import { byId, rescueFocus, say } from "./dom.js";

export function showTrouble({ title, text, button, action }) {
  byId("trouble-title").textContent = title;
  byId("trouble-text").textContent = text;
  byId("recover").textContent = button;
  byId("recover").onclick = action;
  byId("trouble").hidden = false;
  say("");
  byId("trouble").focus(); // not the button, which a key meant for a card would press
}

export function clearTrouble() {
  byId("trouble").hidden = true;
  rescueFocus();
}
