// Requests to the server.

import { byId } from "./dom.js";

export const UNREACHABLE = 0;
export const FORGOTTEN = 404;
export const STALE = 409;

const TICK_MS = 100;
const SLOW_TICKS = 8;
const PATIENCE_MS = 60_000;

export class RequestError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

let slowAnswers = 0;

function countSlow(change) {
  slowAnswers += change;
  byId("waiting").textContent = slowAnswers > 0 ? "Waiting for the server…" : "";
}

// announced tells the player if an answer is slow to come, and then calls afterSlow when it has. It counts ticks, not
// time: a page that is busy drawing misses them, and so does not blame the server for its own delay.
export async function announced(answer, afterSlow) {
  let ticks = 0;
  const ticker = setInterval(() => {
    ticks++;
    if (ticks === SLOW_TICKS) countSlow(1);
  }, TICK_MS);
  try {
    return await answer;
  } finally {
    clearInterval(ticker);
    if (ticks >= SLOW_TICKS) {
      countSlow(-1);
      afterSlow?.();
    }
  }
}

// ask posts the body if there is one, and returns the server's answer. The key names a game, and the signal cancels.
export async function ask(name, { key = "", body, signal } = {}) {
  const request = new AbortController();
  const abort = () => request.abort();
  const patience = setTimeout(abort, PATIENCE_MS);
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(`api/${name}`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", "Game-Key": key },
      body: JSON.stringify(body),
      signal: request.signal,
    });
    if (isRefusal(response)) throw new RequestError(response.status, (await response.text()).trim());
    if (!response.ok) throw new Error(response.statusText);
    return await response.json();
  } catch (error) {
    throw error instanceof RequestError ? error : new RequestError(UNREACHABLE, "the server is not answering");
  } finally {
    clearTimeout(patience);
  }
}

// The server refuses in plain words. Any other failure, such as a proxy's error page, is not for the player to read.
const isRefusal = ({ status, headers }) => status >= 400 && status < 500 && headers.get("Content-Type")?.startsWith("text/plain");
