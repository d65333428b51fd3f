// The end of a game, and the review of one that was lost.

import { byId, counted } from "./dom.js";
import { drawView, markStep } from "./table.js";

const TITLES = { won: "You won!", lost: "No moves left", stalled: "Only back-and-forth moves left" };

export function showEnding({ ending, history }) {
  byId("table").dataset.ending = ending ?? "";
  byId("ending").hidden = !ending;
  for (const id of ["last-chance", "look", "go-back"]) byId(id).hidden = true;
  if (!ending) return;
  byId("ending-title").textContent = TITLES[ending];
  byId("ending-text").textContent =
    ending === "won" ? `You cleared the table in ${counted(history.length, "move")}.` : "Looking for the move that lost…";
  byId("ending").focus();
}

// showReview calls goBack with the last chance, if the player asks to play on from there.
export function showReview(state, { summary, lastChance }, goBack) {
  byId("ending-text").textContent = summary;
  if (!lastChance) return;
  byId("played-number").textContent = lastChance.moves + 1;
  byId("played").textContent = lastChance.played.text;
  byId("better").textContent = lastChance.better.text;
  byId("last-chance").hidden = byId("look").hidden = false;
  byId("go-back").hidden = !state.canUndo;
  byId("go-back").onclick = () => goBack(lastChance);

  function look(back) {
    byId("look").textContent = back ? "Show the end" : "Show me";
    byId("look").onclick = () => look(!back);
    drawView(back ? lastChance.view : state.view);
    markStep("mistake", back && lastChance.played);
    markStep("hinted", back && lastChance.better);
  }
  look(false);
}
