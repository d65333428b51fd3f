// Draws a View. A pile is a button that holds its cards, from the bottom up.

import { cardElement, nameOf, showSuitsAs } from "./cards.js";
import { byId, counted, element } from "./dom.js";

const NOTICE_COLUMNS = 5; // the width that the notices need, to stand beside the piles above the tableau
const FACE_DOWN_STEP = 0.35; // as in table.css
const FANNED_CARDS = 3; // likewise

let moves = [];

// The style sheet could have this height from a container query, but Chromium then restyles every card at each layout.
new ResizeObserver(([{ target, contentRect }]) => target.style.setProperty("--tableau-height", `${contentRect.height}px`)).observe(byId("tableau"));

export const allPiles = () => [...document.querySelectorAll(".pile")];

export const pileNamed = (name) => byId(`pile-${name}`);

// topOf returns a pile's top card, or the pile itself if it is empty.
export const topOf = (pile) => pile.lastElementChild ?? pile;

// lastCards returns so many cards from the top of a pile, the lowest first.
export const lastCards = (pile, count) => [...pile.children].slice(-count);

// lastCardsOf takes a card from the top of a pile for each time that the pile is named.
export const lastCardsOf = (names) => [...new Set(names)].flatMap((name) => lastCards(pileNamed(name), names.filter((other) => other === name).length));

// runFrom returns a card and those that lie on it.
export function runFrom(card) {
  const cards = [...card.parentElement.children];
  return cards.slice(cards.indexOf(card));
}

// isCovered reports whether a card cannot even be picked up. Whether one that can be may move is for the server to say.
export const isCovered = (card) => card.nextElementSibling !== null && !card.matches(".gives-runs > :not(.back)");

// targetsOf returns the piles to which the View offers a move of this card, or with no card, any move from its pile.
export function targetsOf({ pile, card }) {
  const fits = (move) => move.from === pile.dataset.name && (!card || (move.cards ?? 1) === runFrom(card).length);
  return [...new Set(moves.filter(fits).map((move) => pileNamed(move.to)))].filter(takesCards);
}

// The only move to the stock is the redeal, which the player asks for by tapping it.
export const takesCards = (pile) => !pile.matches(".stock");

// layTable makes a game's piles, and tells the style sheet how many there are.
export function layTable({ view, runsFrom, draw, aceUp, shownAs }) {
  showSuitsAs(shownAs);
  const hasWaste = view.piles.some(({ kind }) => kind === "waste");
  for (const { name, kind } of view.piles) {
    const pile = element("button", { id: `pile-${name}`, className: `pile ${kind}` });
    pile.dataset.name = name;
    pile.classList.toggle("gives-runs", runsFrom.includes(kind));
    pile.classList.toggle("takes-ace", kind === "foundation" && aceUp);
    pile.classList.toggle("feeds-waste", kind === "stock" && hasWaste);
    pile.classList.toggle("fanned", kind === "waste" && draw > 1);
    byId(kind === "tableau" ? "tableau" : "homes").append(pile);
  }
  const [table, columns, homes] = [byId("table"), byId("tableau").childElementCount, byId("homes").childElementCount];
  table.dataset.columns = columns;
  table.classList.toggle("crowded", columns - homes < NOTICE_COLUMNS);
  table.style.setProperty("--columns", columns);
  table.style.setProperty("--homes", homes);
  table.style.setProperty("--home-rows", Math.ceil(homes / 2));
}

export function clearTable() {
  for (const pile of allPiles()) pile.remove();
}

export function drawView(view) {
  moves = view.moves;
  const canRedeal = moves.some((move) => !takesCards(pileNamed(move.to)));
  for (const pile of view.piles) {
    const button = pileNamed(pile.name);
    button.ariaLabel = spoken(pile, button.matches(".fanned")) + (pile.kind === "stock" ? spokenRedeals(view) : "");
    button.classList.toggle("redeals", pile.kind === "stock" && canRedeal);
    if (pile.kind === "stock") button.dataset.redeals = view.redeals > 0 ? view.redeals : "";
    fill(button, [...Array(pile.faceDown).fill(""), ...pile.cards]);
  }
  byId("tableau").style.setProperty("--deepest", Math.max(...[...byId("tableau").children].map(depthOf)));
}

// recount lets the style sheet squeeze a tall pile, and number the stock.
export function recount(pile) {
  pile.dataset.count = pile.childElementCount;
  pile.style.setProperty("--depth", depthOf(pile));
}

// depthOf counts the steps from a pile's bottom card to its top one. A face-down card needs only part of a step.
const depthOf = (pile) => [...pile.children].slice(0, -1).reduce((sum, card) => sum + (card.matches(".back") ? FACE_DOWN_STEP : 1), 0);

// fill keeps the cards that are already right, since one may be in flight, in the hand, or waiting to be played.
function fill(pile, codes) {
  let kept = 0;
  while (kept < codes.length && pile.children[kept]?.dataset.card === codes[kept]) kept++;
  while (pile.childElementCount > kept) pile.lastElementChild.remove();
  pile.append(...codes.slice(kept).map(cardElement));
  recount(pile);
}

function spoken({ name, kind, faceDown, cards }, isFanned) {
  const title = `${kind === "tableau" ? "column" : kind} ${name.slice(1)}`.trim();
  if (cards.length === 0) return `${title}: ${faceDown > 0 ? `${counted(faceDown, "card")} face down` : "empty"}`;
  const [top, ...covered] = cards.map(nameOf).reverse();
  if (faceDown > 0) covered.push(`${counted(faceDown, "card")} face down`);
  const inSight = kind === "tableau" ? covered : covered.slice(0, isFanned ? FANNED_CARDS - 1 : 0);
  return `${title}: ${top}${inSight.length > 0 ? `, covering ${inSight.join(", ")}` : ""}`;
}

// A View has no count of redeals in a game without any, and a negative one if there is no limit.
function spokenRedeals({ redeals }) {
  if (redeals === undefined) return "";
  return redeals < 0 ? ", redeals without limit" : `, ${counted(redeals, "redeal")} left`;
}
