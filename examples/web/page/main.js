// Joins the parts: sends what the player does, and shows the state that comes back.

import { pushAddress, readAddress, rememberGame, replaceAddress, returnToLastGame, unfinishedGames } from "./address.js";
import { announced, ask, FORGOTTEN, RequestError, STALE, UNREACHABLE } from "./api.js";
import { learnCards, nameOf } from "./cards.js";
import { anotherLike, isNumbered, requestFor } from "./choice.js";
import { closeDialogs, fillDialogs, watchDialogs } from "./dialogs.js";
import { byId, counted, rescueFocus, say } from "./dom.js";
import { watchEchoes } from "./echo.js";
import { isLookingBack, showEnding, showReview, showReviewFailure } from "./ending.js";
import { clearHeader, showHeader } from "./header.js";
import { watchKeyboard } from "./keyboard.js";
import { clearMarks, isLit, markMoved, markStep } from "./marks.js";
import { celebrate, shake, showChange, showDeal } from "./motion.js";
import { closeNewGame, offerDeal, offerGames, watchNewGame } from "./newgame.js";
import { watchPointer } from "./pointer.js";
import { dropWaiting, enqueue, perishable } from "./queue.js";
import { clearTable, drawView, isCovered, lastCards, layTable, pileNamed, runFrom, takesCards } from "./table.js";
import { clearTrouble, showTrouble } from "./trouble.js";
import { describeDeal, describeRows, describeTurn, tipFor } from "./words.js";

let catalog = null;
let key = ""; // the server's name for the game on the table
let state = null;
let litStep = null;
let knowsItIsLost = false; // and has chosen to play on
let searches = new AbortController(); // cancels those about this state

const inTurn = (task) => enqueue(() => Promise.resolve().then(task).catch(explain));

// inGame is for what the player does to the game in sight. That never reaches another game, or outwaits a slow server.
const inGame = (task) => inTurn(perishable(() => state && task()));

function setState(next) {
  state = next;
  searches.abort();
  searches = new AbortController();
}

async function explain(error, retry = openAddress) {
  if (error.status === STALE) {
    await openAddress().then(() => say("This game has moved on, perhaps in another tab. Here it is now.", "refusal"), explain);
  } else if (error.status === UNREACHABLE) {
    dropWaiting();
    const text = "Check that it is still running, and that you are online.";
    showTrouble({ title: "The server is not answering", text, button: "Try again", action: () => inTurn(retry) });
  } else if (error.status === FORGOTTEN) {
    const choice = readAddress().choice ?? firstChoice();
    const text = "It keeps only recent games, and none once it stops.";
    const button = isNumbered(choice) ? "Start this deal afresh" : "Deal a new game";
    rememberGame("");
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
  catalog = await announced(ask("catalog"));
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
    const current = await announced(ask("game", { key: address.key }));
    leaveGame();
    key = address.key;
    layTable(current);
    show(current);
    return;
  }
  const choice = address.choice ?? firstChoice();
  if (choice.game && choice.deal) return deal(choice);
  clearTrouble();
  await offerInstead(choice, `This link is cut short: it names no ${choice.game ? "deal" : "game"}.`);
}

function leaveGame() {
  key = "";
  setState(null);
  dropWaiting();
  clearTable();
  clearHeader();
  showEnding();
  byId("tip").textContent = "";
  knowsItIsLost = false;
  say("");
}

function followHistory() {
  if (key && readAddress().key === key) return; // only the fragment has changed
  closeDialogs();
  inTurn(openAddress);
}

// deal has a signal only if the choice comes from the dialog.
async function deal(choice, signal) {
  let dealt;
  try {
    dealt = await announced(ask("deal", { body: requestFor(choice), signal }));
  } catch (error) {
    if (signal?.aborted) return;
    if (error.status === UNREACHABLE && !signal) return explain(error, () => deal(choice));
    return offerInstead(choice, `${error.message}.`);
  }
  const { view, number, history: steps } = dealt.state;
  const left = readAddress();
  (left.key ? pushAddress : replaceAddress)({ game: view.variant, deal: number ?? choice.deal }, dealt.key);
  leaveGame();
  closeNewGame();
  clearTrouble();
  layTable(dealt.state);
  drawView(view);
  await showDeal(steps);
  key = dealt.key;
  say(left.isForeign ? "That game stays in the browser that began it, so you have a new one." : describeDeal(dealt.state));
  show(dealt.state);
  await offerUnfinishedGame();
}

async function offerInstead(choice, why) {
  await offerDeal(choice, why);
  if (state) return;
  say("Choose New game to play.");
  await offerUnfinishedGame();
}

async function offerUnfinishedGame() {
  const [latest] = await unfinishedGames();
  byId("unfinished").href = latest?.address ?? "";
  byId("unfinished").hidden = !latest;
}

// Playing it

const isPlayable = () => state !== null && !state.ending && !isLookingBack();

function show(next) {
  setState(next);
  const { view, history, ending } = state;
  drawView(view);
  clearMarks();
  if (history.length > 0) markMoved(history.at(-1));
  showHeader(state);
  fillDialogs(state);
  if (byId("tip").textContent !== tipFor(state)) byId("tip").textContent = tipFor(state); // or it would be spoken again
  byId("unfinished").hidden = true;
  clearTrouble();
  showEnding(state);
  rescueFocus();
  const isUnderWay = !ending && history.some((step) => !step.automatic);
  if (readAddress().key === key) rememberGame(isUnderWay ? `${view.variant} · ${byId("progress").textContent}` : "");
  if (ending) review();
  else pointOutWholeRun();
}

// pointOutWholeRun leaves the move to the player, since a run that stays can still be built on, or fill a column.
function pointOutWholeRun() {
  const run = state.view.moves.find(({ to, cards }) => cards > 1 && pileNamed(to).matches(".foundation"));
  if (run) light(run, `${byId("message").firstChild.textContent} A run is complete: tap it to send it home.`.trim());
}

function light(step, text) {
  litStep = step;
  markStep("hinted", step);
  say(text, "hint");
}

async function change(name, details) {
  const before = state;
  const afterSlow = () => dropWaiting("The server was slow, so what you did while waiting was ignored.");
  const next = await announced(ask(name, { key, body: { revision: before.revision, ...details } }), afterSlow);
  setState(next);
  clearMarks();
  if (isLookingBack()) drawView(before.view);
  await showChange(before.history, next.history);
  const [undone, played] = [before.history.length - next.history.length, next.history.slice(before.history.length)];
  if (undone > 0) knowsItIsLost = false;
  if (name === "restart") say("The cards are back as they were dealt.");
  else if (undone > 0) say(`Took back ${counted(undone, "move")}.`);
  else say(describeTurn(played), "plain", describeRows(played));
  show(next);
  if (next.ending === "won") celebrate(next.view.piles.filter((pile) => pile.kind !== "stock").flatMap((pile) => pile.cards).slice(-52));
}

function tap(grip) {
  if (grip.pile.matches(".stock")) return drop({ pile: grip.pile }, null);
  if (!isLit(grip) || !isPlayable()) return drop(grip, null);
  const pile = pileNamed(litStep.from);
  return drop({ pile, card: lastCards(pile, litStep.cards)[0] }, pileNamed(litStep.to));
}

// drop plays a card to a pile, or with no pile, to wherever the server thinks best. It may have to wait its turn, so
// it holds on to the very card that the player saw, and never plays another in its place.
function drop({ pile, card }, target) {
  const seen = card ?? pile.lastElementChild;
  return inGame(async () => {
    const obstacle = obstacleTo({ pile, card }, seen, target);
    try {
      if (obstacle) throw new RequestError(null, obstacle);
      await change("move", { from: pile.dataset.name, to: target?.dataset.name, cards: card ? runFrom(card).length : 0 });
    } catch (error) {
      shake(card ?? pile.lastElementChild);
      throw error;
    }
  });
}

function obstacleTo({ pile, card }, seen, target) {
  if (!pile.isConnected) return "the table changed before that move could be played";
  if (isLookingBack()) return `this is only a look back${state.canUndo ? ": choose Go back to play from here" : ""}`;
  if (state.ending) return "the game is over";
  if (target && !takesCards(target)) return "no card can be put on the stock";
  if (Boolean(seen) !== pile.hasChildNodes() && !card) return "that pile changed before your move could be played";
  if (pile.matches(".feeds-waste") && !card) return ""; // each of several quick taps means whichever card is next
  if (seen && !seen.isConnected) return "that card has already moved";
  if (card?.matches(".back") && isCovered(card)) return "that card is face down";
  if (card && isCovered(card)) return `the ${nameOf(card.dataset.card)} is covered`;
  return "";
}

// Asking about it

// consult runs a search while play goes on, and cancels it if the game changes.
async function consult(name, use, fail) {
  const { signal } = searches;
  try {
    const answer = await ask(name, { key, body: { revision: state.revision }, signal });
    if (signal.aborted) return;
    clearTrouble();
    use(answer);
  } catch (error) {
    if (!signal.aborted) fail(error);
  }
}

const explainInTurn = (error) => inTurn(() => explain(error));

// whileUnchanged returns a function that does a task in its turn, unless the game has changed since now.
function whileUnchanged(task) {
  const seen = state;
  return (subject) => inGame(() => state === seen && task(subject));
}

function hint() {
  if (isPlayable()) announced(consult("hint", showHint, explainInTurn));
}

function showHint({ step, ending, outcome }) {
  const end = whileUnchanged(() => change("end"));
  if (ending === "stuck") showTrouble({ title: outcome.title, text: outcome.reason, button: "End it and see the review", action: end });
  else if (ending && !(step && knowsItIsLost)) end();
  else light(step, `Hint: ${step.text}.`);
}

function review() {
  const fail = (error) => ([STALE, FORGOTTEN].includes(error.status) ? explainInTurn(error) : showReviewFailure(state, error, review));
  consult("review", (answer) => showReview(state, answer, whileUnchanged(goBack)), fail);
}

async function goBack({ moves, better }) {
  await change("rewind", { moves });
  if (state.history.length === moves) light(better, `A way to win: ${better.text}.`);
}

function playOn() {
  knowsItIsLost = state.ending === "hopeless";
  return change("rewind", { moves: state.history.length });
}

async function chooseGame() {
  await loadCatalog();
  await offerDeal(state ? anotherLike(state, catalog) : (readAddress().choice ?? firstChoice()));
}

const onClick = (id, task) => byId(id).addEventListener("click", () => inGame(task));
onClick("hint", hint);
onClick("undo", () => state.canUndo && change("undo"));
onClick("redo", () => state.canRedo && change("redo"));
onClick("play-on", playOn);
onClick("confirm-restart", () => change("restart"));
onClick("next-deal", () => !byId("ending").hidden && deal(anotherLike(state, catalog)));
byId("new").addEventListener("click", () => announced(chooseGame()).catch(explain));
addEventListener("popstate", followHistory);
watchEchoes();
watchDialogs();
watchNewGame((choice, signal) => inTurn(() => deal(choice, signal)));
watchPointer({ isPlayable, tap, drop });
watchKeyboard({ isPlayable, tap, drop });
inTurn(openAddress);
