// Taps and drags, by mouse or by touch. What the player takes hold of is a grip: { pile, card }. One with no card
// stands for the whole pile.

import { byId, say } from "./dom.js";
import { isEcho } from "./echo.js";
import { isLit, markTargets } from "./marks.js";
import { putBack } from "./motion.js";
import { allPiles, isCovered, runFrom, targetsOf } from "./table.js";

const SLIP_PIXELS = 20; // a press that strays no further is a tap
const CLICK_MS = 1000; // a click that comes no later belongs to the press before it

// watchPointer calls tap(grip) and drop(grip, pile). Cards can be dragged only while isPlayable says so.
export function watchPointer({ isPlayable, tap, drop }) {
  const table = byId("table");
  let press = null;
  let releasedAt = -Infinity;

  table.addEventListener("pointerdown", (event) => {
    const grip = gripAt(event.target);
    if (!event.isPrimary || event.button !== 0 || !grip) return;
    const lifted = isPlayable() && grip.card && !isCovered(grip.card) ? runFrom(grip.card) : [];
    press = { grip, lifted, x: event.pageX, y: event.pageY, strayed: false };
  });

  addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    if (!press) {
      const grip = gripAt(event.target);
      markTargets(grip && isPlayable() && !isLit(grip) ? targetsOf(grip) : []);
      return;
    }
    const [x, y] = [event.pageX - press.x, event.pageY - press.y];
    press.strayed ||= Math.hypot(x, y) > SLIP_PIXELS;
    if (press.strayed && press.lifted.length > 0) markTargets(targetsOf(press.grip));
    for (const card of press.lifted) {
      card.classList.add("dragged");
      card.style.translate = `${x}px ${y}px`;
    }
  });

  // Otherwise Chromium takes a quick drag for a fling, and the next tap for a wish to stop it.
  table.addEventListener("touchmove", (event) => press?.lifted.length > 0 && event.preventDefault(), { passive: false });

  async function release(event) {
    releasedAt = event.timeStamp;
    if (!press || !event.isPrimary) return;
    const ended = press;
    press = null;
    markTargets([]);
    if (event.type === "pointerup") await act(ended);
    ended.lifted.forEach(putBack);
  }
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);

  async function act({ grip, lifted, strayed }) {
    if (strayed && lifted.length > 0) {
      const target = dropTarget(grip);
      if (target) await drop(grip, target);
      else say("Nothing moved: let go of the card over another pile.", "refusal");
    } else if (isEcho()) {
      say("Quick taps in one place count as one.");
    } else {
      await tap(grip); // which also tells why a card could not be dragged
    }
  }

  // A screen reader can click with no press. A finger's click may come late, even after the next press, or never.
  table.addEventListener("click", ({ target, timeStamp }) => {
    const pile = target.closest(".pile");
    if (pile && timeStamp - releasedAt > CLICK_MS) tap({ pile });
  });
}

function gripAt(target) {
  const pile = target.closest?.(".pile");
  return pile && { pile, card: target.closest(".card") };
}

// dropTarget returns the pile that the card mostly lies on. Failing that it forgives a loose aim: of the piles that
// the card touches, it prefers those that are lit.
function dropTarget(grip) {
  const share = (pile) => overlap(grip.card, pile) / overlap(grip.card, grip.card);
  const touched = allPiles().filter((pile) => share(pile) > 0);
  touched.sort((a, b) => share(b) - share(a));
  const [nearest] = touched;
  if (!nearest || nearest === grip.pile) return null;
  return share(nearest) > 0.5 ? nearest : (touched.find((pile) => targetsOf(grip).includes(pile)) ?? nearest);
}

function overlap(first, second) {
  const [a, b] = [first.getBoundingClientRect(), second.getBoundingClientRect()];
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(width, 0) * Math.max(height, 0);
}
