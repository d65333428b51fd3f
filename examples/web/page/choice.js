// A choice of game, as an address and the New game dialog both hold it: { game: "Lincoln Greens", deal: "easy" }.
// The deal is a number, a Microsoft number such as "microsoft-617", a difficulty, "winnable" or "any".

const DIFFICULTIES = ["easy", "medium", "hard"];

export const MICROSOFT = "microsoft-";

export const numberInWords = (number) => (number.startsWith(MICROSOFT) ? number.replace(MICROSOFT, "Microsoft number ") : `deal number ${number}`);

export const isNumbered = ({ deal }) => ![...DIFFICULTIES, "winnable", "any"].includes(deal);

// requestFor puts a choice as the server wants it.
export function requestFor({ game, deal }) {
  if (DIFFICULTIES.includes(deal)) return { game, difficulty: deal };
  if (deal === "winnable") return { game, winnable: true };
  return deal === "any" ? { game } : { game, number: deal };
}

// anotherLike chooses another deal of the same game and kind. After a numbered deal it is one that can be won.
export function anotherLike({ view, choice }, catalog) {
  const game = view.variant;
  if (choice.number) return { game, deal: catalog.graded.includes(game) ? "easy" : "winnable" };
  return { game, deal: choice.difficulty || (choice.winnable ? "winnable" : "any") };
}
