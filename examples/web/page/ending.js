// The end of a game, with the par of one that was won, or the review of one that was lost.

import { drawChart, markChosen, percent } from "./chart.js";
import { byId, counted, element, say } from "./dom.js";
import { showHeader, showProgress } from "./header.js";
import { clearMarks, mark, markStep } from "./marks.js";
import { drawView } from "./table.js";

const TITLES = {
  won: "You won!",
  lost: "No moves left",
  stalled: "Only back-and-forth moves left",
  hopeless: "This game can no longer be won",
};

const SEARCHING = "Looking for where it went wrong…";

export const isLookingBack = () => byId("table").classList.contains("looking-back");

// showEnding takes one of the endings of TITLES, or none to hide the panel.
export function showEnding(ending, { history, loss = {} } = {}) {
  byId("table").dataset.ending = ending ?? "";
  byId("table").classList.remove("looking-back");
  byId("ending").hidden = !ending;
  for (const id of ["last-chance", "chart", "costliest", "look", "go-back", "review-again"]) byId(id).hidden = true;
  if (!ending) return;
  byId("ending-title").textContent = TITLES[ending];
  byId("reason").textContent = ending === "won" ? `You cleared the table in ${counted(history.length, "move")}.` : loss.reason;
  byId("holds").replaceChildren(...(loss.holds ?? []).map((hold) => element("li", {}, hold)));
  byId("ending-text").textContent = ending === "won" ? "" : SEARCHING;
  markDeadlock(loss);
  say("");
  byId("ending").focus();
}

function markDeadlock({ deadlock = [] }) {
  mark("deadlocked", [...document.querySelectorAll(".pile .card")].filter((card) => deadlock.includes(card.dataset.card)));
}

export function showPar({ summary }) {
  byId("ending-text").textContent = summary;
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
export function showReview(state, { summary, lastChance }, goBack) {
  byId("ending-text").textContent = summary;
  if (!lastChance) return;
  showFork(lastChance, { isBlamed: lastChance.lost, label: "To win" });
  byId("look").hidden = false;
  byId("go-back").hidden = !state.canUndo;
  byId("go-back").onclick = () => goBack(lastChance);
  byId("look").textContent = "Show me";
  byId("look").onclick = () => (isLookingBack() ? lookAtEnd(state) : lookBack(lastChance, lastChance.lost));
  keepInSight(byId("ending"));
}

// showChart looks back at the costly move that the player chooses, and at the end if it is chosen again.
export function showChart(state, chart) {
  let shown = null;
  byId("ending-text").textContent = chart.summary;
  drawChart(chart, (costly) => {
    shown = costly === shown ? null : costly;
    markChosen(chart.costliest.indexOf(shown));
    byId("last-chance").hidden = true;
    if (!shown) return lookAtEnd(state);
    const chance = chart.chances[costly.moves];
    showFork(costly, { isBlamed: true, label: "Better", fall: `Your chance fell from ${percent(chance)} to ${percent(chance - costly.cost)}.` });
    lookBack(costly, true);
  });
  keepInSight(byId("ending"));
}

// keepInSight is for a small screen, on which the panel and the cards may not both fit.
const keepInSight = (part) => part.scrollIntoView({ block: "nearest" });

function showFork({ moves, played, better }, { isBlamed, label, fall = "" }) {
  byId("played-number").textContent = moves + 1;
  byId("played").textContent = played.text;
  byId("played").className = isBlamed ? "blamed" : "";
  byId("better-label").textContent = label;
  byId("better").textContent = better.text;
  byId("fall").textContent = fall;
  byId("last-chance").hidden = false;
}

function lookBack({ view, moves, played, better }, isBlamed) {
  look(view, true);
  showProgress("Looking back", view, moves);
  if (isBlamed) markStep("mistake", played);
  markStep("hinted", better);
  say("");
  for (const lit of document.querySelectorAll(".mistake, .mistake-place, .hinted, .hinted-place")) keepInSight(lit);
}

function lookAtEnd(state) {
  look(state.view, false);
  showHeader(state);
  markDeadlock(state.loss);
}

function look(view, back) {
  byId("table").classList.toggle("looking-back", back);
  byId("look").textContent = back ? "Show the end" : "Show me";
  clearMarks();
  drawView(view);
}
