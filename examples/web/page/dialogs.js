// The dialogs: a new game, the move list, the link and the rules.

import { nameOf } from "./cards.js";
import { byId, capitalized, element } from "./dom.js";

const form = byId("new-form");

// watchDialogs calls deal with the player's choice of game.
export function watchDialogs({ deal }) {
  addEventListener("click", ({ target }) => {
    if (target.dataset.opens) byId(target.dataset.opens).showModal();
    if ("closes" in target.dataset) target.closest("dialog").close();
  });
  byId("link").addEventListener("focus", () => byId("link").select());
  byId("number").addEventListener("input", () => (form.elements.deal.value = "number"));
  byId("new").addEventListener("click", () => (byId("new-note").textContent = ""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const choice = chosenDeal();
    if (choice.number === "") byId("new-note").textContent = "Type a deal number.";
    else deal(choice);
  });
}

export function offerGames(names) {
  const option = (name, i) =>
    element("label", {}, element("input", { type: "radio", name: "game", value: name, checked: i === 0 }), name);
  byId("games").replaceChildren(byId("games").firstElementChild, ...names.map(option));
}

// offerDeal asks the player about a choice of game, with a note that says why.
export function offerDeal({ game, difficulty, number }, note) {
  form.elements.game.value = game;
  form.elements.deal.value = number ? "number" : difficulty || "any";
  byId("number").value = number ?? "";
  byId("new-note").textContent = capitalized(note);
  byId("new-dialog").showModal();
}

// linkedDeal returns the choice that the page's address makes, if any. It drops it, so that a reload does not deal again.
export function linkedDeal() {
  const query = new URLSearchParams(location.search);
  history.replaceState(null, "", location.pathname);
  return query.get("game") && query.get("deal") ? { game: query.get("game"), number: query.get("deal") } : null;
}

export function describeStep({ text, card }) {
  const name = nameOf(card);
  return capitalized(text.includes(name) ? text : `${text}: ${name}`);
}

export function fillDialogs({ view, history, choice, number }) {
  const item = (step) => element("li", { className: step.automatic ? "automatic" : "" }, describeStep(step));
  byId("move-list").replaceChildren(...history.map(item));
  byId("share-number").textContent = number ?? "";
  byId("link").value = number ? `${location.origin}/?${new URLSearchParams({ game: view.variant, deal: number })}` : "";
  for (const rules of document.querySelectorAll("[data-game]")) rules.open = view.variant.startsWith(rules.dataset.game);
  if (byId("new-dialog").open) return;
  form.elements.game.value = view.variant;
  if (!choice.number) form.elements.deal.value = choice.difficulty || "any";
}

function chosenDeal() {
  const { game, deal, number } = Object.fromEntries(new FormData(form));
  if (deal === "number") return { game, number };
  return deal === "any" ? { game } : { game, difficulty: deal };
}
