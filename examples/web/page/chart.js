// The chart of a game's chances. Each move that is worth a look has its part of the line drawn bold, and a thread from
// there to its button. The buttons share the width, so they never overlap, however close together the moves are.

import { byId, element, svg } from "./dom.js";

// drawChart calls choose with the fork that the player picks.
export function drawChart({ chances, forks = [] }, choose) {
  const points = chances.map((chance, moves) => `${(100 * moves) / Math.max(chances.length - 1, 1)},${100 - chance}`);
  const kindOf = ({ blamed, costliest }) => (costliest ? "costliest" : blamed ? "costly" : "unlucky");
  const marks = forks.map((fork, i) => {
    const [before, after, button] = [points[fork.moves], points[fork.moves + 1], `${(100 * (i + 0.5)) / forks.length},100`];
    const line = (name, ...ends) => svg("polyline", { class: name, points: ends.join(" ") });
    return svg("g", { class: kindOf(fork) }, line("thread", after, button), line("fall", before, after));
  });
  const buttons = forks.map((fork) => {
    const button = { className: kindOf(fork), ariaPressed: false, onclick: () => choose(fork) };
    return element("button", button, `Move ${fork.moves + 1} `, element("small", {}, fork.label));
  });
  const curve = [svg("polygon", { points: `0,100 ${points.join(" ")} 100,100` }), svg("polyline", { id: "curve", points: points.join(" ") })];
  byId("plot").replaceChildren(...curve, ...marks);
  byId("forks").replaceChildren(...buttons);
  byId("course").textContent = courseOf(chances);
  byId("chart").hidden = byId("course").hidden = false;
}

// markChosen takes the place of a fork in the list, or -1 for none.
export function markChosen(chosen) {
  document.querySelectorAll("#plot g").forEach((mark, i) => mark.classList.toggle("current", i === chosen));
  document.querySelectorAll("#forks button").forEach((button, i) => (button.ariaPressed = i === chosen));
}

function courseOf(chances) {
  const belowHalf = chances.findLastIndex((chance) => chance >= 50) + 1;
  const fall = belowHalf > 0 ? `fell below half for good at move ${belowHalf} of ${chances.length - 1}` : "never reached half";
  return `Your chance of winning began at ${chances[0]}%, and ${fall}.`;
}
