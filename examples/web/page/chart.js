// The chart of a game's chances, with a button for each of its costliest moves.

import { byId, element, svg } from "./dom.js";

// percent keeps 0% and 100% for what is proved.
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return "under 1%";
  return chance >= 0.995 && chance < 1 ? "over 99%" : `${Math.round(chance * 100)}%`;
}

// drawChart calls choose with the costly move that the player picks.
export function drawChart({ chances, costliest }, choose) {
  const x = (moves) => (100 * moves) / (chances.length - 1);
  const y = (chance) => 100 - 100 * chance;
  const points = chances.map((chance, moves) => `${x(moves)},${y(chance)}`).join(" ");
  const curve = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, svg("polygon", { points: `0,100 ${points}` }), svg("polyline", { points }));

  const dots = costliest.map((costly) => {
    const dot = element("span", { className: "dot", title: `Move ${costly.moves + 1}`, onclick: () => choose(costly) });
    Object.assign(dot.style, { left: `${x(costly.moves)}%`, top: `${y(chances[costly.moves])}%` });
    return dot;
  });
  const buttons = costliest.map((costly) => {
    const [before, after] = [0, costly.cost].map((lost) => Math.round(100 * (chances[costly.moves] - lost)));
    const cost = element("small", {}, `cost ${before - after}%`); // rounded so, it agrees with the two chances
    return element("button", { ariaPressed: false, onclick: () => choose(costly) }, `Move ${costly.moves + 1} `, cost);
  });
  byId("plot").replaceChildren(curve, ...dots);
  byId("costliest").replaceChildren(...buttons);
  byId("course").textContent = courseOf(chances);
  byId("chart").hidden = false;
  byId("costliest").hidden = costliest.length === 0;
}

// markChosen takes the place of a costly move in the list, or -1 for none.
export function markChosen(chosen) {
  document.querySelectorAll(".dot").forEach((dot, i) => dot.classList.toggle("current", i === chosen));
  document.querySelectorAll("#costliest button").forEach((button, i) => (button.ariaPressed = i === chosen));
}

function courseOf(chances) {
  const belowHalf = chances.findLastIndex((chance) => chance >= 0.5) + 1;
  const fall = belowHalf > 0 ? `fell below half for good at move ${belowHalf} of ${chances.length - 1}` : "never reached half";
  return `Your chance of winning began at ${percent(chances[0])}, and ${fall}.`;
}
