// Puts the server's moves into sentences.

import { nameOf } from "./cards.js";
import { capitalized, counted } from "./dom.js";

const MOST_NAMED = 3;

// describeStep adds to a move's own words any card that it brought to light.
export function describeStep({ text, card, landings, turnedUp }) {
  if (turnedUp) return capitalized(`${text}, turning up the ${nameOf(turnedUp)}`);
  if (landings.some(({ pile }) => pile !== landings[0].pile)) return capitalized(`${text}: a card for each column`);
  return capitalized(!card || text.includes(nameOf(card)) ? text : `${text}: ${nameOf(card)}`);
}

// describeDeal tells how to begin, unless there is news.
export function describeDeal({ view, history, choice, winnable }) {
  if (choice.winnable && !winnable) return "No winnable deal was found in time, so this one may be impossible.";
  const hasStock = view.piles.some((pile) => pile.kind === "stock");
  return describeTurn(history) || (hasStock ? "Tap the stock to draw, and a card to play it." : "Tap a card to play it, or drag it.");
}

// describeTurn tells of the player's move, if there is one, and of those that followed by themselves.
export function describeTurn(steps) {
  const sentences = steps.filter((step) => !step.automatic).map((step) => `${describeStep(step)}.`);
  const cards = steps.filter((step) => step.automatic).map((step) => step.card);
  const subject = cards.length > MOST_NAMED ? counted(cards.length, "card") : listCards(cards);
  if (cards.length > 0) sentences.push(capitalized(`${subject} moved by ${cards.length === 1 ? "itself" : "themselves"}.`));
  const turnedUp = steps.filter((step) => step.automatic && step.turnedUp).map((step) => step.turnedUp);
  if (turnedUp.length > 0) sentences.push(`That turned up ${listCards(turnedUp)}.`);
  return sentences.join(" ");
}

export const listCards = (codes) => new Intl.ListFormat("en-GB").format(codes.map((code) => `the ${nameOf(code)}`));
