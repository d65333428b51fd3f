// Taps and drags, by mouse or by touch.

import { byId } from "./dom.js";
import { putBack } from "./motion.js";
import { allPiles, mark, targetsOf } from "./table.js";

const DRAG_PIXELS = 12;
const DOUBLE_TAP_MS = 350;

// watchPointer calls move(from) for a tap and move(from, to) for a drop, whenever canMove allows.
export function watchPointer({ canMove, move }) {
  const table = byId("table");
  let press = null;
  let dragging = false; // stays set until the next press, since a drag can end with a click
  let lastTap = { pile: null, time: 0 };

  table.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const pile = event.target.closest(".pile");
    press = pile && canMove() ? { pile, card: pile.lastElementChild, x: event.pageX, y: event.pageY } : null;
    dragging = false;
    if (press) mark("target", targetsOf(pile));
  });

  addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    if (!press) {
      const pile = event.target.closest?.(".pile");
      mark("target", pile && canMove() ? targetsOf(pile) : []);
      return;
    }
    const [x, y] = [event.pageX - press.x, event.pageY - press.y];
    dragging ||= press.card !== null && Math.hypot(x, y) > DRAG_PIXELS;
    if (!dragging) return;
    press.card.classList.add("dragged");
    press.card.style.translate = `${x}px ${y}px`;
  });

  // Otherwise Chromium takes a quick drag for a fling, and the next tap for a wish to stop it.
  table.addEventListener("touchmove", (event) => press && dragging && event.preventDefault(), { passive: false });

  async function release(event) {
    if (!press || !event.isPrimary) return;
    const { pile, card } = press;
    press = null;
    mark("target");
    if (!dragging) return;
    const target = event.type === "pointerup" && dropTarget(card, pile);
    if (target) await move(pile.dataset.name, target.dataset.name);
    if (card.isConnected) putBack(card);
  }
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);

  // Enter and screen readers click too, with a detail of 0.
  table.addEventListener("click", (event) => {
    const pile = event.target.closest(".pile");
    if (!pile || !canMove() || (dragging && event.detail > 0)) return;
    // The second half of a double tap would play the card beneath, perhaps for good.
    if (event.detail > 1 && pile === lastTap.pile && event.timeStamp - lastTap.time < DOUBLE_TAP_MS) return;
    lastTap = { pile, time: event.timeStamp };
    move(pile.dataset.name);
  });
}

// dropTarget forgives a loose aim: of the piles that the card touches, it prefers those that are lit.
function dropTarget(card, source) {
  const touched = allPiles().filter((pile) => overlap(card, pile) > 0);
  touched.sort((a, b) => overlap(card, b) - overlap(card, a));
  if (touched[0] === source) return null;
  return touched.find((pile) => targetsOf(source).includes(pile.dataset.name)) ?? touched[0];
}

function overlap(first, second) {
  const [a, b] = [first.getBoundingClientRect(), second.getBoundingClientRect()];
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(width, 0) * Math.max(height, 0);
}
