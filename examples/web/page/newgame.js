// The New game dialog.

import { isNumbered } from "./choice.js";
import { byId, capitalized, element, focusTable, rescueFocus } from "./dom.js";

const dialog = byId("new-dialog");
const form = byId("new-form");

let dealing = null; // cancels the deal that is under way

// watchNewGame calls deal(choice, signal) with the player's choice. The dialog stays open until closeNewGame, so
// that a slow deal can be cancelled, and a failed one tried again.
export function watchNewGame(deal) {
  byId("number").addEventListener("input", () => (form.elements.deal.value = "number"));
  dialog.addEventListener("close", () => {
    dealing?.abort();
    rescueFocus();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const choice = chosenDeal();
    if (choice.deal === "") return note("Type a deal number.");
    dealing?.abort();
    dealing = new AbortController();
    note("Dealing…", "plain");
    deal(choice, dealing.signal);
  });
}

export function offerGames(catalog) {
  const { game } = form.elements;
  game.replaceChildren(...catalog.games.map((name) => element("option", {}, name)));
  game.onchange = () => offerDeals(catalog.graded.includes(game.value));
}

// offerDeals shows either the difficulties or the winnable deal, and moves the choice off any that it hides.
function offerDeals(graded) {
  for (const label of form.querySelectorAll("[data-graded]")) label.hidden = label.dataset.graded !== String(graded);
  if (form.querySelector("[hidden] :checked")) form.elements.deal.value = graded ? "easy" : "winnable";
}

// offerDeal opens the dialog on a choice, with a note that says why. If the choice's game is unknown, none is chosen.
export function offerDeal(choice, why = "") {
  const { game, deal, number } = form.elements;
  const wanted = choice.game.toLowerCase();
  game.selectedIndex = [...game.options].findIndex(({ value }) => wanted && value.toLowerCase().startsWith(wanted));
  deal.value = isNumbered(choice) ? "number" : choice.deal;
  number.value = isNumbered(choice) ? choice.deal : "";
  game.onchange();
  if (!dialog.open) dialog.showModal();
  note(why);
  (game.value && isNumbered(choice) ? number : game).focus();
}

// closeNewGame leaves the focus on the table, where a second Enter does nothing.
export function closeNewGame() {
  dealing = null;
  dialog.close();
  focusTable();
}

function note(text, tone = "refusal") {
  byId("new-note").textContent = capitalized(text);
  byId("new-note").className = tone;
}

function chosenDeal() {
  const { game, deal, number } = Object.fromEntries(new FormData(form));
  return { game, deal: deal === "number" ? number.trim() : deal };
}
