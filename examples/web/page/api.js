// Requests to the server. The key to this browser's game is in local storage, so it survives a reload.

export const UNREACHABLE = 0;
export const FORGOTTEN = 404;
export const STALE = 409;

const PATIENCE_MS = 60_000;

export class RequestError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export const hasPlayed = () => localStorage.getItem("key") !== null;

// ask posts the body if there is one, and returns the server's answer.
export async function ask(name, body) {
  const options = {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", "Game-Key": localStorage.getItem("key") ?? "" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  };
  let response, text;
  try {
    response = await fetch(`api/${name}`, options);
    text = await response.text();
  } catch {
    throw new RequestError(UNREACHABLE, "the server is not answering");
  }
  if (!response.ok) throw new RequestError(response.status, text.trim());
  return JSON.parse(text);
}

export async function deal(choice) {
  const { key, state } = await ask("deal", choice);
  localStorage.setItem("key", key);
  return state;
}
