// Each game has an address of its own, so dealing destroys nothing, and Back and reload work as on any page:
//
//   /?game=Lincoln+Greens&deal=7#KEY
//
// The key names the game on the server. The rest says what to deal if there is no key, as in a shared link, or if
// the server has forgotten it.

export const addressOf = ({ game, deal }, key) => `${location.origin}/?${new URLSearchParams({ game, deal })}${key ? `#${key}` : ""}`;

// readAddress returns a null choice if the address makes none, and empty strings for what a cut one lacks.
export function readAddress() {
  const query = new URLSearchParams(location.search);
  const choice = { game: query.get("game") ?? "", deal: query.get("deal") ?? "" };
  return { key: location.hash.slice(1), choice: query.has("game") || query.has("deal") ? choice : null };
}

// returnToLastGame turns an address that asks for nothing into that of the game last seen, if there is one.
export function returnToLastGame() {
  const { key, choice } = readAddress();
  if (!key && !choice && recall("last")) history.replaceState(null, "", recall("last"));
}

export function rememberAddress({ underWay }) {
  store("last", location.href);
  if (underWay) store("unfinished", location.href);
  else if (recall("unfinished") === location.href) store("unfinished", "");
}

// unfinishedGame returns the address of the last game that was left part played, or "".
export const unfinishedGame = () => recall("unfinished");

// A browser may block storage. The page then forgets only what is not in its address.
function recall(name) {
  try {
    return localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

function store(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    // See recall.
  }
}
