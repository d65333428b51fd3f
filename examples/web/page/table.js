// Draws a View, and marks piles on it. A pile is a button that holds its cards, from the bottom up.

import { cardElement, nameOf } from "./cards.js";
import { byId, counted, element } from "./dom.js";

export const allPiles = () => [...document.querySelectorAll(".pile")];

export const pileNamed = (name) => byId(`pile-${name}`);

export function clearTable() {
  for (const pile of allPiles()) pile.remove();
}

export function drawView(view) {
  for (const pile of view.piles) {
    const button = pileNamed(pile.name) ?? addPile(pile);
    const targets = view.moves.filter((move) => move.from === pile.name).map((move) => move.to);
    button.dataset.targets = targets.join(" ");
    button.ariaLabel = spoken(pile);
    fill(button, [...Array(pile.faceDown).fill(""), ...pile.cards]);
  }
  byId("table").dataset.columns = byId("tableau").childElementCount;
  byId("table").style.setProperty("--columns", byId("tableau").childElementCount);
}

// targetsOf names the piles to which the View offers a move from this one.
export const targetsOf = (pile) => pile.dataset.targets.split(" ").filter(Boolean);

// mark gives a class to the named piles, and to no others.
export function mark(className, names = []) {
  for (const pile of allPiles()) pile.classList.toggle(className, names.includes(pile.dataset.name));
}

// markStep points out both ends of a move, or of none.
export function markStep(className, step) {
  mark(className, step ? [step.from, step.to] : []);
}

// recount lets the style sheet squeeze a tall pile, and number the stock.
export function recount(pile) {
  pile.dataset.count = pile.childElementCount;
  pile.style.setProperty("--count", pile.childElementCount);
}

function addPile({ name, kind }) {
  const button = element("button", { id: `pile-${name}`, className: `pile ${kind}` });
  button.dataset.name = name;
  byId(kind === "tableau" ? "tableau" : "homes").append(button);
  return button;
}

// fill keeps the cards that are already right, since one may be in flight.
function fill(pile, codes) {
  let kept = 0;
  while (kept < codes.length && pile.children[kept]?.dataset.card === codes[kept]) kept++;
  while (pile.childElementCount > kept) pile.lastElementChild.remove();
  pile.append(...codes.slice(kept).map(cardElement));
  recount(pile);
}

function spoken({ name, kind, faceDown, cards }) {
  const title = `${kind} ${name.slice(1)}`.trim();
  if (cards.length === 0) return `${title}: ${faceDown > 0 ? `${counted(faceDown, "card")} face down` : "empty"}`;
  const [top, ...covered] = cards.map(nameOf).reverse();
  return `${title}: ${top}${kind === "tableau" && covered.length > 0 ? `, covering ${covered.join(", ")}` : ""}`;
}
