// Small helpers for the document. Text always goes in as text, never as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

// say shows a line beside the cards, which a screen reader also speaks. The tone is "plain", "hint" or "refusal".
// The aside is only spoken.
export function say(text, tone = "plain", aside = "") {
  byId("message").replaceChildren(capitalized(text), aside && element("span", { className: "spoken" }, ` ${aside}`));
  byId("message").className = tone;
}

export const focusTable = () => byId("table").focus({ preventScroll: true });

// rescueFocus gives the table the focus if its holder has gone or been disabled. On the table, Enter plays nothing.
export function rescueFocus() {
  const holder = document.activeElement;
  if (holder === document.body || holder.disabled || holder.getClientRects().length === 0) focusTable();
}
