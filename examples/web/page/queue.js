// Tasks run one after another, since each begins from the table that the last one left.

import { byId, say } from "./dom.js";

let queue = Promise.resolve();
let waiting = 0;
let era = { apology: "" }; // a new one begins whenever what is waiting goes stale

export function enqueue(task) {
  byId("table").ariaBusy = ++waiting > 0;
  queue = queue.then(task).catch(reportError);
  return queue.then(() => (byId("table").ariaBusy = --waiting > 0));
}

// perishable makes a task that does nothing if dropWaiting is called before its turn.
export function perishable(task) {
  const madeIn = era;
  return () => (madeIn === era ? task() : madeIn.apology && say(madeIn.apology, "refusal"));
}

// dropWaiting says the apology only if something was waiting.
export function dropWaiting(apology = "") {
  era.apology = apology;
  era = { apology: "" };
}
