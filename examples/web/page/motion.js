// Shows cards moving. It is all decoration: the View is drawn afterwards, whatever happens here.

import { cardElement } from "./cards.js";
import { byId } from "./dom.js";
import { allPiles, lastCardsOf, pileNamed, recount } from "./table.js";

const FLIGHT_MS = 240;
const LONGEST_RUN_MS = 2500;
const DEAL_MS = 450;
const SHOWER_MS = 2200;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// A step is shown as hops, each of which takes one card from a pile to another.
const forwards = (steps) => steps.map(({ from, landings }) => landings.map(({ pile, card }) => ({ from, to: pile, card })));
const backwards = (steps) => forwards(steps).map((hops) => hops.map(({ from, to, card }) => ({ from: to, to: from, card }))).reverse();

// showChange goes from one history of a game to a longer or shorter one. It ends as the last card sets off.
export async function showChange(before, after) {
  if (reducedMotion.matches) return;
  const steps = [...backwards(before.slice(after.length)), ...forwards(after.slice(before.length))];
  const gap = Math.min(FLIGHT_MS * 0.7, LONGEST_RUN_MS / steps.length);
  for (const [i, hops] of steps.entries()) {
    if (i > 0) await pause(gap);
    const starts = lastCardsOf(hops.map(({ from }) => from)).map((card) => card.getBoundingClientRect());
    hops.map(shift).forEach((card, n) => flyFrom(starts[n], card));
  }
}

// showDeal deals a table that is already drawn, and then replays the moves that followed by themselves.
export async function showDeal(history) {
  if (reducedMotion.matches) return;
  backwards(history).flat().forEach(shift);
  for (const [i, pile] of allPiles().entries()) {
    const frames = { opacity: [0, 1], translate: ["0 -24px", "0 0"] };
    pile.animate(frames, { duration: FLIGHT_MS, delay: i * 15, easing: "ease-out", fill: "backwards" });
  }
  if (history.length > 0) await pause(DEAL_MS);
  await showChange([], history);
}

// putBack returns a card that was dragged to its place.
export function putBack(card) {
  if (!card.isConnected || !card.matches(".dragged")) return;
  const start = card.getBoundingClientRect();
  card.classList.remove("dragged");
  card.style.translate = "";
  if (!reducedMotion.matches) flyFrom(start, card);
}

// celebrate showers cards down the window.
export function celebrate(codes) {
  if (reducedMotion.matches) return;
  for (const [i, card] of codes.map(cardElement).entries()) {
    const x = Math.random() * 95;
    const frames = { translate: [`${x}vw -100%`, `${x}vw 105vh`], rotate: ["0deg", `${Math.random() * 720 - 360}deg`] };
    byId("shower").append(card);
    card.animate(frames, { duration: SHOWER_MS, delay: i * 40, easing: "ease-in", fill: "both" }).onfinish = () => card.remove();
  }
}

export function shake(card) {
  if (!reducedMotion.matches) card?.animate({ rotate: ["0deg", "-4deg", "4deg", "-2deg", "0deg"] }, FLIGHT_MS);
}

function shift({ from, to, card }) {
  const [source, target] = [pileNamed(from), pileNamed(to)];
  source.lastElementChild.remove();
  target.append(cardElement(target.matches(".stock") ? "" : card));
  [source, target].forEach(recount);
  return target.lastElementChild;
}

function flyFrom(start, card) {
  const end = card.getBoundingClientRect();
  if (end.width === 0) return;
  const frames = {
    translate: [`${start.left - end.left}px ${start.top - end.top}px`, "0 0"],
    scale: [start.width / end.width, 1],
    transformOrigin: ["0 0", "0 0"],
    zIndex: [2, 2],
    pointerEvents: ["none", "none"], // or it would catch a quick second tap on the pile that it left
  };
  card.animate(frames, { duration: FLIGHT_MS, easing: "ease-out" });
}
