// Small helpers for the document. Text always goes in as text, never as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

// say shows a line beside the cards, which a screen reader also speaks. The tone is "plain", "hint" or "refusal".
export function say(text, tone = "plain") {
  byId("message").textContent = capitalized(text);
  byId("message").className = tone;
}
