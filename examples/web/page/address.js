// Each game has an address of its own, so dealing destroys nothing, and Back, reload and bookmarks work:
//
//   /?game=Lincoln+Greens&deal=7&id=K3QX7A
//
// The key that lets one play a game stays in this browser, which finds it by the id. To any other browser, or if the
// server has forgotten the game, the address only says what to deal.

import { ask } from "./api.js";

const ID_LENGTH = 6; // of a key's 26 letters
const RECENT_GAMES = 50;
const MOST_GAMES = 200; // with the unfinished ones that are not recent

const idOf = (key) => key.slice(0, ID_LENGTH);

export const addressOf = ({ game, deal }, key) => `${location.origin}/?${new URLSearchParams({ game, deal, ...(key && { id: idOf(key) }) })}`;

// readAddress returns no choice if the address makes none, and empty strings for what a cut one lacks. An address
// whose game or deal has been edited no longer names the game of its id.
export function readAddress() {
  const query = new URLSearchParams(location.search);
  const asked = query.has("game") || query.has("deal") ? { game: query.get("game") ?? "", deal: query.get("deal") ?? "" } : null;
  const known = recall().find(({ key }) => idOf(key) === query.get("id"));
  const choice = asked ?? known?.choice;
  const key = history.state?.key ?? (known && addressOf(known.choice) === addressOf(choice) ? known.key : "");
  return { key, choice, isForeign: query.has("id") && !key && !known };
}

export const replaceAddress = (choice, key) => history.replaceState({ key }, "", addressOf(choice, key));

export const pushAddress = (choice, key) => history.pushState({ key }, "", addressOf(choice, key));

// returnToLastGame turns an address that asks for nothing into that of the game last seen, if there is one.
export function returnToLastGame() {
  const [{ choice }, [last]] = [readAddress(), recall()];
  if (!choice && last) replaceAddress(last.choice, last.key);
}

// rememberGame notes the game that the address names. It has a label only while it is part played.
export function rememberGame(label) {
  const { key, choice } = readAddress();
  if (!key) return;
  const games = [{ key, choice, label }, ...recall().filter((game) => game.key !== key)];
  store(games.filter((game, i) => i < RECENT_GAMES || game.label).slice(0, MOST_GAMES));
}

// unfinishedGames returns the other games that were left part played and that the server still has, the latest first.
export async function unfinishedGames() {
  const current = readAddress().key;
  const games = recall().filter(({ key, label }) => label && key !== current);
  const kept = games.length > 0 ? await ask("kept", { body: games.map(({ key }) => key) }).catch(() => []) : [];
  return games.filter(({ key }) => kept.includes(key)).map(({ key, choice, label }) => ({ label, address: addressOf(choice, key) }));
}

// A browser may block storage. The list then lasts as long as the page, and each key as long as the tab's history.
let unstored = [];

function recall() {
  try {
    return JSON.parse(localStorage.getItem("games")).filter(({ key, choice }) => key && choice);
  } catch {
    return unstored;
  }
}

function store(games) {
  unstored = games;
  try {
    localStorage.setItem("games", JSON.stringify(games));
  } catch {
    // See unstored.
  }
}
