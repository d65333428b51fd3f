// The look of a card. The shapes are at the end of index.html.

import { element, svg } from "./dom.js";

// Where the pips go, as [x, y] from the middle of the card.
const pair = (y) => [[-20, y], [20, y]];
const corners = [...pair(-33), ...pair(33)];
const sides = [...corners, ...pair(0)];
const longSides = [...corners, ...pair(-11), ...pair(11)];
const PIPS = {
  2: [[0, -33], [0, 33]],
  3: [[0, -33], [0, 0], [0, 33]],
  4: corners,
  5: [...corners, [0, 0]],
  6: sides,
  7: [...sides, [0, -16]],
  8: [...sides, [0, -16], [0, 16]],
  9: [...longSides, [0, 0]],
  T: [...longSides, [0, -22], [0, 22]],
};

let deck = {};
let faces = {};

export function learnCards(catalog) {
  deck = catalog.cards;
}

// showSuitsAs makes each card look and sound like its rank in another suit, as with { clubs: "spades" }.
export function showSuitsAs(shownAs = {}) {
  const shown = ({ rank, suit }) => Object.values(deck).find((face) => face.rank === rank && face.suit === (shownAs[suit] ?? suit));
  faces = Object.fromEntries(Object.entries(deck).map(([code, face]) => [code, shown(face)]));
}

export const nameOf = (code) => faces[code].name;

// cardElement draws a card such as "QH", or the back of one for "".
export function cardElement(code) {
  const card = element("span", { className: "card back" });
  card.dataset.card = code;
  if (code === "") return card;

  const { name, rank, suit, color } = faces[code];
  const pip = (className) => svg("svg", { class: className, viewBox: "-10 -10 20 20" }, shape(suit));
  Object.assign(card, { className: `card ${color}`, role: "img", ariaLabel: name });
  card.append(
    element("span", { className: "index" }, element("b", {}, rank === "T" ? "10" : rank), pip("suit")),
    svg("svg", { class: "picture", viewBox: "-34 -47 68 94" }, ...picture(rank, suit)),
    pip("emblem"),
  );
  return card;
}

function picture(rank, suit) {
  if (rank === "A") return [shape(suit, "scale(2.4)")];
  if (rank in PIPS) return PIPS[rank].map(([x, y]) => shape(suit, `translate(${x} ${y}) rotate(${y > 0 ? 180 : 0}) scale(.9)`));
  const frame = svg("rect", { class: "frame", x: -33, y: -46, width: 66, height: 92, rx: 3 });
  const half = (angle) => [shape(rank, `rotate(${angle})`), shape(suit, `rotate(${angle}) translate(-24 -36) scale(.6)`)];
  return [frame, ...half(0), ...half(180)];
}

const shape = (id, transform = "scale(1)") => svg("use", { href: `#${id}`, transform });
