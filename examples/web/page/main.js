// Joins the parts: sends what the player does, and shows the state that comes back.

import * as api from "./api.js";
import { learnCards } from "./cards.js";
import { describeStep, fillDialogs, linkedDeal, offerDeal, offerGames, watchDialogs } from "./dialogs.js";
import { byId, capitalized, counted, say } from "./dom.js";
import { showEnding, showReview } from "./ending.js";
import { watchKeyboard } from "./keyboard.js";
import { celebrate, shake, showChange, showDeal } from "./motion.js";
import { watchPointer } from "./pointer.js";
import { clearTable, drawView, mark, markStep, pileNamed } from "./table.js";

let catalog = null;
let state = null;
let queue = Promise.resolve();
let waiting = 0;

const canMove = () => state && !state.ending && waiting === 0;

// inTurn runs tasks one after another, since each begins from the table that the last one left.
function inTurn(task) {
  byId("table").ariaBusy = ++waiting > 0;
  queue = queue.then(task).catch(explain).catch(reportError);
  return queue.then(() => (byId("table").ariaBusy = --waiting > 0));
}

async function explain(error) {
  if (error.status === api.STALE) {
    await resume().then(() => say("This game has moved on, perhaps in another tab. Here it is now.", "refusal"), explain);
  } else if (error.status === api.UNREACHABLE) {
    showTrouble("The server is not answering", "Check that it is still running.", { canRetry: true });
  } else if (error.status === api.FORGOTTEN) {
    showTrouble("The server has forgotten your game", "It keeps only recent games, and none once it stops.", { canRetry: false });
  } else {
    say(`${error.message}.`, "refusal");
    if (!(error instanceof api.RequestError)) throw error;
  }
}

function showTrouble(title, text, { canRetry }) {
  byId("trouble-title").textContent = title;
  byId("trouble-text").textContent = text;
  byId("retry").hidden = !canRetry;
  byId("trouble").hidden = false;
  byId("ending").hidden = true;
  say("");
}

function show(next) {
  state = next;
  const { view, history, choice, ending } = state;
  drawView(view);
  for (const className of ["target", "held", "hinted", "mistake"]) mark(className);
  document.title = byId("title").textContent = view.variant;
  const facts = [capitalized(choice.difficulty), `${view.score} cleared`, counted(history.length, "move")];
  byId("progress").textContent = facts.filter(Boolean).join(" · ");
  byId("tools").hidden = false;
  byId("trouble").hidden = true;
  byId("undo").hidden = byId("redo").hidden = !state.allowsUndo;
  byId("undo").disabled = !state.canUndo;
  byId("redo").disabled = !state.canRedo;
  byId("hint").disabled = Boolean(ending);
  byId("restart").disabled = byId("moves").disabled = history.length === 0;
  byId("share").hidden = !state.number;
  fillDialogs(state);
  showEnding(state);
  if (ending) say("");
  if (ending && ending !== "won") consult("review", (review) => showReview(state, review, goBack));
}

async function loadCatalog() {
  if (catalog) return;
  catalog = await api.ask("catalog");
  learnCards(catalog);
  offerGames(catalog.games);
}

async function resume() {
  await loadCatalog();
  const current = await api.ask("game");
  clearTable();
  show(current);
}

function likeTheLast() {
  if (state && !state.choice.number) return state.choice;
  return { game: state?.view.variant ?? catalog.games[0], difficulty: "easy" };
}

async function deal(choice) {
  await loadCatalog();
  choice ??= likeTheLast();
  byId("new-dialog").close();
  let dealt;
  try {
    dealt = await api.deal(choice);
  } catch (error) {
    if (error.status === api.UNREACHABLE) throw error;
    offerDeal(choice, `${error.message}.`);
    return;
  }
  byId("ending").hidden = byId("trouble").hidden = true;
  byId("table").dataset.ending = "";
  state = null;
  clearTable();
  drawView(dealt.view);
  say(pileNamed("s") ? "Tap the stock to draw, and a card to play it." : "Tap a card to play it, or drag it.");
  await showDeal(dealt.history);
  show(dealt);
}

async function change(name, details) {
  const before = state;
  const next = await api.ask(name, { revision: before.revision, ...details });
  state = next; // from here on, a late hint or review is out of date
  drawView(before.view); // a review may have left an earlier position on the table
  await showChange(before.history, next.history);
  const played = next.history[before.history.length];
  say(played ? `${describeStep(played)}.` : `Took back ${counted(before.history.length - next.history.length, "move")}.`);
  show(next);
  if (next.ending === "won") celebrate(next.history.slice(-52).map((step) => step.card));
}

function move(from, to) {
  return inTurn(() =>
    change("move", { from, to }).catch((error) => {
      shake(pileNamed(from).lastElementChild);
      throw error;
    }),
  );
}

// consult runs a search while play goes on, and drops the answer if the game has changed by then.
async function consult(name, use) {
  const asked = state;
  try {
    const answer = await api.ask(name, { revision: asked.revision });
    if (state === asked) use(answer);
  } catch (error) {
    inTurn(() => state === asked && explain(error));
  }
}

function suggest(label, step) {
  markStep("hinted", step);
  say(`${label}: ${step.text}.`, "hint");
}

function goBack({ moves, better }) {
  inTurn(async () => {
    await change("rewind", { moves });
    if (state.history.length === moves) suggest("A way to win", better);
  });
}

// A link never replaces a game under way unasked, since any site could open one.
async function start() {
  const linked = linkedDeal();
  if (api.hasPlayed()) await resume().catch(explain);
  if (linked && state && !state.ending && state.history.some((step) => !step.automatic)) {
    offerDeal(linked, "This link's deal will replace your game in progress.");
  } else if (linked || !api.hasPlayed()) {
    await deal(linked);
  }
}

const onClick = (id, task) => byId(id).addEventListener("click", () => inTurn(task));
onClick("hint", () => void consult("hint", (step) => suggest("Hint", step)));
onClick("undo", () => state.canUndo && change("undo"));
onClick("redo", () => state.canRedo && change("redo"));
onClick("confirm-restart", () => change("restart"));
onClick("again", () => deal());
onClick("start-over", () => deal());
onClick("retry", () => (api.hasPlayed() ? resume() : deal()));
watchDialogs({ deal: (choice) => inTurn(() => deal(choice)) });
watchPointer({ canMove, move });
watchKeyboard({ canMove, move });
inTurn(start);
