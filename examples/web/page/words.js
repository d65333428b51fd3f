// Puts the server's moves into sentences.

import { nameOf } from "./cards.js";
import { capitalized, counted } from "./dom.js";

const MOST_NAMED = 3;

const isRow = ({ landings }) => landings.some(({ pile }) => pile !== landings[0].pile);

// describeStep adds to a move's own words any cards that it brought to light.
export function describeStep(step) {
  const { text, card, landings, turnedUp } = step;
  if (turnedUp) return capitalized(`${text}, turning up the ${nameOf(turnedUp)}`);
  if (isRow(step)) return capitalized(`${text}: a card for each column`);
  if (!card || text.includes(nameOf(card))) return capitalized(text);
  const under = landings.slice(0, -1).filter((landing) => landing.card).map((landing) => nameOf(landing.card));
  return capitalized(`${text}: ${nameOf(card)}${under.length > 0 ? `, covering ${under.reverse().join(" and ")}` : ""}`);
}

// describeRows names the cards of any row that was dealt, for a player who cannot take them in at a glance.
export const describeRows = (steps) => steps.filter(isRow).map(({ landings }) => `From the left: ${listCards(landings.map(({ card }) => card))}.`).join(" ");

export function describeDeal({ history, choice, winnable }) {
  return (choice.winnable || choice.difficulty) && !winnable ? "No winnable deal was found in time, so this one may be impossible." : describeTurn(history);
}

// tipFor tells how to begin, until the player has played a card.
export function tipFor({ view, history, ending }) {
  const stock = view.piles.find((pile) => pile.kind === "stock");
  if (ending || history.some((step) => !step.automatic && step.from !== stock?.name)) return "";
  return stock ? "Tap the stock to draw, and a card to play it." : "Tap a card to play it, or drag it.";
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

const listCards = (codes) => new Intl.ListFormat("en-GB").format(codes.map((code) => `the ${nameOf(code)}`));
