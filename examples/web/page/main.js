// Joins the parts: sends what the player does, and shows the state that comes back.

import { addressOf, readAddress, rememberAddress, returnToLastGame, unfinishedGame } from "./address.js";
import { ask, FORGOTTEN, RequestError, STALE, UNREACHABLE } from "./api.js";
import { learnCards, nameOf } from "./cards.js";
import { anotherLike, isNumbered, requestFor } from "./choice.js";
import { fillDialogs, watchDialogs } from "./dialogs.js";
import { byId, counted, rescueFocus, say } from "./dom.js";
import { watchEchoes } from "./echo.js";
import { isLookingBack, showDeadlock, showEnding, showReview, showReviewFailure } from "./ending.js";
import { clearHeader, showHeader } from "./header.js";
import { watchKeyboard } from "./keyboard.js";
import { clearMarks, isLit, markMoved, markStep } from "./marks.js";
import { celebrate, shake, showChange, showDeal } from "./motion.js";
import { closeNewGame, offerDeal, offerGames, watchNewGame } from "./newgame.js";
import { watchPointer } from "./pointer.js";
import { clearTable, drawView, isCovered, lastCards, layTable, pileNamed, runFrom } from "./table.js";
import { clearTrouble, showTrouble } from "./trouble.js";
import { describeDeal, describeTurn } from "./words.js";

let catalog = null;
let key = ""; // the server's name for the game on the table
let state = null;
let litStep = null;
let queue = Promise.resolve();
let waiting = 0;

// inTurn runs tasks one after another, since each begins from the table that the last one left.
function inTurn(task) {
  byId("table").ariaBusy = ++waiting > 0;
  queue = queue.then(task).catch(explain).catch(reportError);
  return queue.then(() => (byId("table").ariaBusy = --waiting > 0));
}

async function explain(error, retry = openAddress) {
  if (error.status === STALE) {
    await openAddress().then(() => say("This game has moved on, perhaps in another tab. Here it is now.", "refusal"), explain);
  } else if (error.status === UNREACHABLE) {
    const text = "Check that it is still running, and that you are online.";
    showTrouble({ title: "The server is not answering", text, button: "Try again", action: () => inTurn(retry) });
  } else if (error.status === FORGOTTEN) {
    const choice = readAddress().choice ?? firstChoice();
    const text = "It keeps only recent games, and none once it stops.";
    const button = isNumbered(choice) ? "Start this deal afresh" : "Deal a new game";
    rememberAddress({ underWay: false });
    showTrouble({ title: "The server has forgotten your game", text, button, action: () => inTurn(() => deal(choice)) });
  } else {
    say(`${error.message}.`, "refusal");
    if (!(error instanceof RequestError)) throw error;
  }
}

// Coming to a game

const firstChoice = () => ({ game: catalog.games[0], deal: "easy" });

async function loadCatalog() {
  if (catalog) return;
  catalog = await ask("catalog");
  learnCards(catalog);
  offerGames(catalog);
}

// openAddress shows the game that the page's address names, or deals the one that it asks for.
async function openAddress() {
  returnToLastGame();
  const address = readAddress();
  if (address.key !== key) leaveGame();
  await loadCatalog();
  if (address.key) {
    const current = await ask("game", { key: address.key });
    leaveGame();
    key = address.key;
    layTable(current);
    show(current);
    return;
  }
  const choice = address.choice ?? firstChoice();
  if (choice.game && choice.deal) return deal(choice);
  clearTrouble();
  offerInstead(choice, `This link is cut short: it names no ${choice.game ? "deal" : "game"}.`);
}

function leaveGame() {
  [key, state] = ["", null];
  clearTable();
  clearHeader();
  showEnding();
  say("");
}

// deal has a signal only if the choice comes from the dialog.
async function deal(choice, signal) {
  let dealt;
  try {
    dealt = await ask("deal", { body: requestFor(choice), signal });
  } catch (error) {
    if (signal?.aborted) return;
    if (error.status === UNREACHABLE && !signal) return explain(error, () => deal(choice));
    return offerInstead(choice, `${error.message}.`);
  }
  const { view, number, history: steps } = dealt.state;
  const address = addressOf({ game: view.variant, deal: number ?? choice.deal }, dealt.key);
  if (readAddress().key) history.pushState(null, "", address);
  else history.replaceState(null, "", address);
  leaveGame();
  closeNewGame();
  clearTrouble();
  layTable(dealt.state);
  drawView(view);
  await showDeal(steps);
  key = dealt.key;
  show(dealt.state);
  say(describeDeal(dealt.state));
  offerUnfinishedGame();
}

function offerInstead(choice, why) {
  offerDeal(choice, why);
  if (state) return;
  say("Choose New game to play.");
  offerUnfinishedGame();
}

function offerUnfinishedGame() {
  byId("unfinished").href = unfinishedGame();
  byId("unfinished").hidden = !unfinishedGame();
}

// Playing it

const isPlayable = () => state !== null && !state.ending && !isLookingBack();

function show(next) {
  state = next;
  const { view, history, ending } = state;
  drawView(view);
  clearMarks();
  if (history.length > 0) markMoved(history.at(-1));
  showHeader(state);
  fillDialogs(state);
  byId("unfinished").hidden = true;
  clearTrouble();
  showEnding(ending, history.length);
  rescueFocus();
  if (readAddress().key === key) rememberAddress({ underWay: !ending && history.some((step) => !step.automatic) });
  if (ending) say("");
  if (ending && ending !== "won") review();
}

async function change(name, details) {
  const before = state;
  const next = await ask(name, { key, body: { revision: before.revision, ...details } });
  state = next; // from here on, a late hint or review is out of date
  clearMarks();
  drawView(before.view); // a review may have left an earlier position on the table
  await showChange(before.history, next.history);
  const undone = before.history.length - next.history.length;
  if (name === "restart") say("The cards are back as they were dealt.");
  else say(undone > 0 ? `Took back ${counted(undone, "move")}.` : describeTurn(next.history.slice(before.history.length)));
  show(next);
  if (next.ending === "won") celebrate(next.view.piles.filter((pile) => pile.kind !== "stock").flatMap((pile) => pile.cards).slice(-52));
}

function tap(grip) {
  if (isLit(grip) && isPlayable()) {
    const pile = pileNamed(litStep.from);
    return drop({ pile, card: lastCards(pile, litStep.cards)[0] }, pileNamed(litStep.to));
  }
  // Each of several quick taps on the stock means whichever card is on top by its turn.
  return drop(grip.pile.matches(".stock") ? { pile: grip.pile } : grip, null);
}

// drop plays a card to a pile, or with no pile, to wherever the server thinks best. It may have to wait its turn, so
// it holds on to the very card that the player touched, and never plays another in its place.
function drop({ pile, card }, target) {
  return inTurn(async () => {
    const obstacle = obstacleTo(pile, card);
    try {
      if (obstacle) throw new RequestError(null, obstacle);
      await change("move", { from: pile.dataset.name, to: target?.dataset.name, cards: card ? runFrom(card).length : 0 });
    } catch (error) {
      shake(card ?? pile.lastElementChild);
      throw error;
    }
  });
}

function obstacleTo(pile, card) {
  if (!pile.isConnected) return "the table changed before that move could be played";
  if (isLookingBack()) return `this is only a look back${state.canUndo ? ": choose Go back to play from here" : ""}`;
  if (state.ending) return "the game is over";
  if (card && !card.isConnected) return "that card has already moved";
  if (card?.matches(".back") && isCovered(card)) return "that card is face down";
  if (card && isCovered(card)) return `the ${nameOf(card.dataset.card)} is covered`;
  return "";
}

// Asking about it

// consult runs a search while play goes on, and drops the answer if the game has changed by then.
async function consult(name, use, fail) {
  const asked = state;
  try {
    const answer = await ask(name, { key, body: { revision: asked.revision } });
    if (state !== asked) return;
    clearTrouble();
    use(answer);
  } catch (error) {
    if (state === asked) fail(error);
  }
}

const explainInTurn = (error) => inTurn(() => explain(error));

function hint() {
  if (!isPlayable()) return;
  consult("hint", (answer) => (answer.hopeless ? giveUp(answer.deadlock) : suggest("Hint", answer)), explainInTurn);
}

function suggest(label, step) {
  litStep = step;
  markStep("hinted", step);
  say(`${label}: ${step.text}.`, "hint");
}

function giveUp(deadlock) {
  showEnding("hopeless");
  showDeadlock(deadlock);
  review(deadlock);
}

function review(deadlock) {
  const fail = (error) => ([STALE, FORGOTTEN].includes(error.status) ? explainInTurn(error) : showReviewFailure(error, () => review(deadlock)));
  consult("review", (answer) => showReview(state, { ...answer, deadlock }, goBack), fail);
}

function goBack({ moves, better }) {
  const reviewed = state;
  inTurn(async () => {
    if (state !== reviewed) return;
    await change("rewind", { moves });
    if (state.history.length === moves) suggest("A way to win", better);
  });
}

async function chooseGame() {
  await loadCatalog();
  offerDeal(state ? anotherLike(state, catalog) : (readAddress().choice ?? firstChoice()));
}

const onClick = (id, task) => byId(id).addEventListener("click", () => inTurn(task));
onClick("hint", hint);
onClick("undo", () => state.canUndo && change("undo"));
onClick("redo", () => state.canRedo && change("redo"));
onClick("confirm-restart", () => change("restart"));
onClick("next-deal", () => !byId("ending").hidden && deal(anotherLike(state, catalog)));
byId("new").addEventListener("click", () => chooseGame().catch(explain));
addEventListener("popstate", () => inTurn(openAddress));
watchEchoes();
watchDialogs();
watchNewGame((choice, signal) => inTurn(() => deal(choice, signal)));
watchPointer({ isPlayable, tap, drop });
watchKeyboard({ isPlayable, tap, drop });
inTurn(openAddress);
