// Marks on the cards. Each is a class, and marks.css gives it its look.

import { lastCards, lastCardsOf, pileNamed, topOf } from "./table.js";

const MARKS = ["hinted", "hinted-place", "mistake", "mistake-place", "deadlocked", "needed", "moved", "target", "chosen", "held"];

// mark gives a class to some cards or empty piles, and to no others.
export function mark(className, elements = []) {
  for (const marked of document.querySelectorAll(`#table .${className}`)) marked.classList.remove(className);
  for (const chosen of elements) chosen.classList.add(className);
}

export function clearMarks() {
  for (const className of MARKS) mark(className);
}

// markStep points out the cards that a move takes and, in another way, the place that they go to. For a draw or a
// redeal it points out the stock alone.
export function markStep(className, { from, to, cards }) {
  const [source, target] = [pileNamed(from), pileNamed(to)];
  const stock = [source, target].find((pile) => pile.matches(".stock"));
  mark(className, stock ? [topOf(stock)] : lastCards(source, cards));
  mark(`${className}-place`, stock ? [] : [topOf(target)]);
}

// markMoved points out the cards that a move has just put down face up.
export function markMoved({ landings }) {
  mark("moved", lastCardsOf(landings.filter(({ card }) => card).map(({ pile }) => pile)));
}

// markDeadlock points out the cards that can never move and, in another way, those that they wait for.
export function markDeadlock({ held = [], needed = [] }) {
  const cardsOf = (codes) => codes.map((code) => document.querySelector(`.pile [data-card="${code}"]`));
  mark("deadlocked", cardsOf(held));
  mark("needed", cardsOf(needed));
}

export const markTargets = (piles) => mark("target", piles.map(topOf));

// isLit reports whether a card is at either end of the hinted move, or with no card, whether its pile is.
export function isLit({ pile, card }) {
  const lit = ".hinted, .hinted-place";
  return card ? card.matches(lit) : topOf(pile).matches(lit);
}
