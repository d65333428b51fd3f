// The end of a game, with the par of one that was won, or the review of one that was lost.

import { drawChart, markChosen } from "./chart.js";
import { byId, say } from "./dom.js";
import { showHeader, showProgress } from "./header.js";
import { clearMarks, markDeadlock, markStep } from "./marks.js";
import { drawView } from "./table.js";

export const isLookingBack = () => byId("table").classList.contains("looking-back");

// showEnding hides the panel unless the state has an ending.
export function showEnding({ ending, outcome } = {}) {
  byId("table").classList.toggle("won", ending === "won");
  byId("table").classList.remove("looking-back");
  byId("ending").hidden = !ending;
  if (!ending) return;
  for (const id of ["fork", "chart", "course", "look", "go-back", "review-again"]) byId(id).hidden = true;
  byId("play-on").hidden = !["hopeless", "stuck"].includes(ending);
  byId("ending-title").textContent = outcome.title;
  byId("reason").textContent = outcome.reason;
  byId("ending-text").textContent = ending === "won" ? "Looking for a shorter win…" : "Looking for where it went wrong…";
  markDeadlock(outcome);
  say("");
  byId("ending").focus();
}

export function showReviewFailure(state, error, retry) {
  byId("ending-text").textContent = `No ${state.ending === "won" ? "shortest win to compare" : "review"}: ${error.message}.`;
  byId("review-again").hidden = false;
  byId("review-again").onclick = () => {
    showEnding(state);
    retry();
  };
}

// showReview calls goBack with the last chance, if the player asks to play on from there.
export function showReview(state, review, goBack) {
  const [lastChance] = review.forks ?? [];
  byId("ending-text").textContent = review.summary;
  if (review.chances) {
    offerChart(state, review);
  } else if (lastChance) {
    showFork(lastChance, "To win");
    byId("look").hidden = false;
    byId("look").textContent = "Show me";
    byId("look").onclick = () => (isLookingBack() ? lookAtEnd(state) : lookBack(lastChance));
    byId("go-back").hidden = !state.canUndo || !lastChance.played;
    byId("go-back").onclick = () => goBack(lastChance);
  }
  keepInSight(byId("ending"));
}

// offerChart looks back at the move that the player chooses, and at the end if it is chosen again.
function offerChart(state, review) {
  let shown = null;
  drawChart(review, (fork) => {
    shown = fork === shown ? null : fork;
    markChosen(review.forks.indexOf(shown));
    byId("fork").hidden = true;
    if (!shown) return lookAtEnd(state);
    showFork(fork, "Better");
    lookBack(fork);
  });
}

// keepInSight is for a small screen, on which the panel and the cards may not both fit.
const keepInSight = (part) => part.scrollIntoView({ block: "nearest" });

function showFork({ moves, played, better, blamed, fall = "" }, label) {
  byId("played").parentElement.hidden = !played;
  byId("played-number").textContent = moves + 1;
  byId("played").textContent = played?.text;
  byId("played").className = blamed ? "blamed" : "";
  byId("fall").textContent = fall;
  byId("better").parentElement.hidden = !better;
  byId("better-label").textContent = label;
  byId("better").textContent = better?.text;
  byId("fork").hidden = false;
}

function lookBack({ view, moves, played, better, blamed }) {
  look(view, true);
  showProgress("Looking back", view, moves);
  if (blamed) markStep("mistake", played);
  markStep("hinted", better ?? played);
  say("");
  for (const lit of document.querySelectorAll(".mistake, .mistake-place, .hinted, .hinted-place")) keepInSight(lit);
}

function lookAtEnd(state) {
  look(state.view, false);
  showHeader(state);
  markDeadlock(state.outcome);
}

function look(view, back) {
  byId("table").classList.toggle("looking-back", back);
  byId("look").textContent = back ? "Show the end" : "Show me";
  clearMarks();
  drawView(view);
}
