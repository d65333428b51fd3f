// Play by keyboard. Piles are buttons, so Tab and Enter work by themselves.

import { byId, say } from "./dom.js";
import { allPiles, mark, pileNamed, targetsOf } from "./table.js";

const SHORTCUTS = { h: "#hint", u: "#undo", r: "#redo", d: ".stock" };
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

const heldPile = () => document.querySelector(".pile.held");

export function watchKeyboard({ canMove, move }) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    const pile = event.target.closest(".pile");
    const shortcut = SHORTCUTS[event.key.toLowerCase()];
    if (event.key in ARROWS) {
      focusNext(pile, ARROWS[event.key]);
    } else if (event.key === "Escape" && heldPile()) {
      letGo();
    } else if (event.repeat && (pile || shortcut) && event.key !== "Tab") {
      // A key held down must not run through the stock.
    } else if (shortcut) {
      document.querySelector(shortcut)?.click();
    } else if (pile && canMove() && (event.key === " " || (event.key === "Enter" && heldPile()))) {
      pickUpOrPutDown(pile, move);
    } else {
      return;
    }
    event.preventDefault();
  });

  // Some browsers click a button when Space comes up, even if its going down was handled.
  byId("table").addEventListener("keyup", (event) => {
    if (event.key === " " && event.target.matches(".pile")) event.preventDefault();
  });

  byId("table").addEventListener("focusin", ({ target }) => {
    if (target.matches(".pile:focus-visible") && canMove()) mark("target", targetsOf(heldPile() ?? target));
  });
}

// focusNext goes round all the piles, or round the targets of a card that is held.
function focusNext(current, direction) {
  const piles = heldPile() ? targetsOf(heldPile()).map(pileNamed) : allPiles();
  const next = piles.includes(current) ? piles.indexOf(current) + direction : 0;
  piles.at(next % piles.length)?.focus();
}

function pickUpOrPutDown(pile, move) {
  const held = heldPile();
  if (held) {
    letGo();
    if (pile !== held) move(held.dataset.name, pile.dataset.name);
  } else if (targetsOf(pile).length === 0) {
    move(pile.dataset.name); // to be told why not
  } else {
    mark("held", [pile.dataset.name]);
    say("Choose a place with the arrow keys, then press Space.");
    focusNext(null, 1);
  }
}

function letGo() {
  heldPile().focus();
  mark("held");
  say("");
}
