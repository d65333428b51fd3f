// The New game dialog.

import { unfinishedGames } from "./address.js";
import { isNumbered, MICROSOFT } from "./choice.js";
import { byId, capitalized, element, focusTable, rescueFocus } from "./dom.js";

const dialog = byId("new-dialog");
const form = byId("new-form");

let dealing = null; // cancels the deal that is under way

// watchNewGame calls deal(choice, signal) with the player's choice. The dialog stays open until closeNewGame, so
// that a slow deal can be cancelled, and a failed one tried again.
export function watchNewGame(deal) {
  for (const kind of ["number", "microsoft"]) byId(kind).addEventListener("input", () => (form.elements.deal.value = kind));
  dialog.addEventListener("close", () => {
    dealing?.abort();
    rescueFocus();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const choice = chosenDeal();
    if (choice.deal === "" || choice.deal === MICROSOFT) return note("Type a deal number.");
    dealing?.abort();
    dealing = new AbortController();
    note("Dealing…", "plain");
    deal(choice, dealing.signal);
  });
}

export function offerGames(catalog) {
  const { game } = form.elements;
  game.replaceChildren(...catalog.games.map((name) => element("option", {}, name)));
  game.onchange = () => offerDeals(catalog.graded.includes(game.value), catalog.microsoft.includes(game.value));
}

// offerDeals shows the kinds of deal that a game has, and moves the choice off any that it hides.
function offerDeals(graded, hasMicrosoftNumbers) {
  byId("microsoft-label").hidden = !hasMicrosoftNumbers;
  for (const label of form.querySelectorAll("[data-graded]")) label.hidden = label.dataset.graded !== String(graded);
  if (form.querySelector("[hidden] :checked")) form.elements.deal.value = graded ? "easy" : "winnable";
}

// offerDeal opens the dialog on a choice, with a note that says why. If the choice's game is unknown, none is chosen.
export async function offerDeal(choice, why = "") {
  await listUnfinishedGames();
  const { game, deal, number, microsoft } = form.elements;
  const wanted = choice.game.toLowerCase();
  game.selectedIndex = [...game.options].findIndex(({ value }) => wanted && value.toLowerCase().startsWith(wanted));
  const field = choice.deal.startsWith(MICROSOFT) ? microsoft : number;
  number.value = microsoft.value = "";
  deal.value = isNumbered(choice) ? field.name : choice.deal;
  if (isNumbered(choice)) field.value = choice.deal.replace(MICROSOFT, "");
  game.onchange();
  if (!dialog.open) dialog.showModal();
  note(why);
  (game.value && deal.value === field.name ? field : game).focus();
}

async function listUnfinishedGames() {
  const games = await unfinishedGames();
  byId("unfinished-games").hidden = games.length === 0;
  byId("unfinished-list").replaceChildren(...games.map(({ label, address }) => element("li", {}, element("a", { href: address }, label))));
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
  const { game, deal, number, microsoft } = Object.fromEntries(new FormData(form));
  return { game, deal: { number: number.trim(), microsoft: MICROSOFT + microsoft.trim() }[deal] ?? deal };
}
