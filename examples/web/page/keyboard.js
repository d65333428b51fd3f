// Play by keyboard. Piles are buttons, so Tab works by itself.

import { nameOf } from "./cards.js";
import { byId, say } from "./dom.js";
import { mark, markTargets } from "./marks.js";
import { allPiles, isCovered, runFrom, targetsOf } from "./table.js";

const SHORTCUTS = { h: "#hint", u: "#undo", r: "#redo", d: ".stock" };
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };
const REACHES = { ArrowUp: -1, ArrowDown: 1 };

// heldGrip returns what the player has picked up, in the form that pointer.js describes.
function heldGrip() {
  const card = document.querySelector(".held");
  return card && { pile: card.parentElement, card };
}

// gripOn returns the run that the player has chosen in a pile, or else the whole pile.
const gripOn = (pile) => ({ pile, card: pile.querySelector(".chosen") });

// movableCards returns the cards of a pile from which a move can start, the lowest first.
const movableCards = (pile) => [...pile.children].filter((card) => targetsOf({ pile, card }).length > 0);

// letterOf goes by the key's place on the keyboard if the layout has no Latin letter there.
const letterOf = ({ key, code }) => (/^[ -~]$/.test(key) || !code.startsWith("Key") ? key : code.slice(3)).toLowerCase();

// watchKeyboard takes the same functions as watchPointer.
export function watchKeyboard(actions) {
  const table = byId("table");

  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || letterOf(event) !== "z") return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    byId(event.shiftKey ? "redo" : "undo").click();
  });

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    const pile = event.target.closest(".pile");
    const shortcut = SHORTCUTS[letterOf(event)];
    if (event.key in ARROWS) {
      focusNext(pile, ARROWS[event.key]);
    } else if (event.key in REACHES && pile?.matches(".gives-runs") && !heldGrip() && actions.isPlayable()) {
      chooseRun(pile, REACHES[event.key]);
    } else if (event.key === "Escape" && heldGrip()) {
      letGo();
    } else if (event.repeat && (pile || shortcut) && event.key !== "Tab") {
      // A key held down must not run through the stock.
    } else if (shortcut) {
      use(document.querySelector(shortcut), actions);
    } else if (pile && heldGrip() && (event.key === " " || event.key === "Enter")) {
      putDown(pile, actions);
    } else if (pile && event.key === " ") {
      pickUp(gripOn(pile), actions);
    } else if (pile && event.key === "Enter") {
      actions.tap(gripOn(pile));
    } else {
      return;
    }
    event.preventDefault();
  });

  // Some browsers click a button when Space comes up, even if its going down was handled.
  table.addEventListener("keyup", (event) => {
    if (event.key === " " && event.target.matches(".pile")) event.preventDefault();
  });

  table.addEventListener("focusin", ({ target }) => {
    mark("chosen");
    if (target.matches(".pile:focus-visible") && actions.isPlayable()) markTargets(targetsOf(heldGrip() ?? { pile: target }));
  });
}

function use(control, { tap }) {
  if (control?.matches(".pile")) tap({ pile: control });
  else control?.click();
}

// focusNext goes round all the piles, or round the targets of a card that is held.
function focusNext(current, direction) {
  const piles = heldGrip() ? targetsOf(heldGrip()) : allPiles();
  const next = piles.includes(current) ? piles.indexOf(current) + direction : 0;
  piles.at(next % piles.length)?.focus();
}

// chooseRun goes up or down a pile from its top. It takes in cards that cannot move, so that the player can ask why.
function chooseRun(pile, direction) {
  const cards = [...pile.children].filter((card) => !isCovered(card));
  if (cards.length === 0) return say("This column is empty.");
  const current = cards.indexOf(gripOn(pile).card);
  const card = current < 0 ? cards.at(-1) : (cards[current + direction] ?? cards[current]);
  const run = runFrom(card);
  mark("chosen", run);
  markTargets(targetsOf({ pile, card }));
  say(`${nameOf(card.dataset.card)}${run.length > 1 ? ` and ${run.length - 1} more` : ""}.`);
}

// pickUp takes the chosen run, or else the longest that can move.
function pickUp(grip, { isPlayable, drop }) {
  const card = grip.card ?? movableCards(grip.pile)[0];
  if (!isPlayable() || !card || targetsOf({ ...grip, card }).length === 0) {
    drop(grip, null); // to be told why not
    return;
  }
  mark("held", runFrom(card));
  say("Choose a place with the arrow keys, then press Space.");
  focusNext(null, 1);
}

function putDown(pile, { drop }) {
  const grip = heldGrip();
  letGo();
  if (pile !== grip.pile) drop(grip, pile);
}

function letGo() {
  heldGrip().pile.focus();
  mark("held");
  say("");
}
