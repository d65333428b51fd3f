// An echo is a later press of a double or triple click or tap. The first has often put another card or button under
// the pointer by then, so an echo counts only on a control that is made to be pressed again and again.

const ECHO_MS = 500;
const ECHO_PIXELS = 20;
const REPEATABLE = ".feeds-waste:not(:empty), #undo, #redo"; // so neither a dealt row nor a redeal

let first = null;
let echoing = false;

// isEcho reports whether the latest press was one.
export const isEcho = () => echoing;

export function watchEchoes() {
  addEventListener("pointerdown", notePress, { capture: true });
  addEventListener("keydown", () => ([first, echoing] = [null, false]), { capture: true });
  addEventListener("click", swallowEcho, { capture: true });
}

function notePress({ clientX: x, clientY: y, timeStamp: time, target }) {
  const control = target.closest(REPEATABLE);
  const follows = first !== null && time - first.time < ECHO_MS && Math.hypot(x - first.x, y - first.y) < ECHO_PIXELS;
  echoing = follows && (control === null || control !== first.control);
  first = echoing ? { ...first, time } : { x, y, time, control };
}

function swallowEcho(event) {
  if (!echoing) return;
  echoing = false;
  event.preventDefault();
  event.stopPropagation();
}
