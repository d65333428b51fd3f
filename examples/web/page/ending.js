// The end of a game, and the review of one that was lost.

import { byId, counted, say } from "./dom.js";
import { showHeader, showProgress } from "./header.js";
import { clearMarks, mark, markStep } from "./marks.js";
import { drawView } from "./table.js";
import { listCards } from "./words.js";

const TITLES = {
  won: "You won!",
  lost: "No moves left",
  stalled: "Only back-and-forth moves left",
  hopeless: "This game can no longer be won",
};

const SEARCHING = "Looking for the move that lost…";

export const isLookingBack = () => byId("table").classList.contains("looking-back");

// showEnding takes one of the endings of TITLES, or none to hide the panel.
export function showEnding(ending, moves) {
  byId("table").dataset.ending = ending ?? "";
  byId("table").classList.remove("looking-back");
  byId("ending").hidden = !ending;
  for (const id of ["last-chance", "look", "go-back", "review-again"]) byId(id).hidden = true;
  if (!ending) return;
  byId("ending-title").textContent = TITLES[ending];
  byId("ending-text").textContent = ending === "won" ? `You cleared the table in ${counted(moves, "move")}.` : SEARCHING;
  byId("ending").focus();
}

export function showDeadlock(codes = []) {
  const cards = [...document.querySelectorAll(".pile .card")];
  mark("deadlocked", cards.filter((card) => codes.includes(card.dataset.card)));
  say(codes.length > 0 ? `${listCards(codes)} hold each other up.` : "", "refusal");
}

export function showReviewFailure(error, retry) {
  byId("ending-text").textContent = `No review: ${error.message}.`;
  byId("review-again").hidden = false;
  byId("review-again").onclick = () => {
    byId("ending-text").textContent = SEARCHING;
    byId("ending").focus();
    byId("review-again").hidden = true;
    retry();
  };
}

// showReview calls goBack with the last chance, if the player asks to play on from there.
export function showReview(state, { summary, lastChance, deadlock }, goBack) {
  byId("ending-text").textContent = summary;
  if (!lastChance) return;
  byId("played-number").textContent = lastChance.moves + 1;
  byId("played").textContent = lastChance.played.text;
  byId("better").textContent = lastChance.better.text;
  byId("last-chance").hidden = byId("look").hidden = false;
  byId("go-back").hidden = !state.canUndo;
  byId("go-back").onclick = () => goBack(lastChance);
  byId("look").textContent = "Show me";
  byId("look").onclick = () => (isLookingBack() ? lookAtEnd(state, deadlock) : lookBack(lastChance));
}

function lookBack({ view, moves, played, better }) {
  look(view, true);
  showProgress("Looking back", view, moves);
  markStep("mistake", played);
  markStep("hinted", better);
  say("");
}

function lookAtEnd(state, deadlock) {
  look(state.view, false);
  showHeader(state);
  showDeadlock(deadlock);
}

function look(view, back) {
  byId("table").classList.toggle("looking-back", back);
  byId("look").textContent = back ? "Show the end" : "Show me";
  clearMarks();
  drawView(view);
}
