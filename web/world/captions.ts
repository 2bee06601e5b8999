// Puts what happens into words.
import type { Published } from "./published.js";
import type { Happening } from "./world.js";

const sayings: Record<string, string> = {
  question: "asks a question",
  statement: "makes a statement",
  agreement: "agrees",
  dissent: "disagrees",
  call: "calls out",
};

const poses: Record<string, string> = {
  point: "points at what has just happened",
  measure: "measures the air",
  offer: "holds something out",
  peer: "reads the sky",
  bask: "basks",
  sing: "sings",
  fold: "tries not to be seen",
};

/** A sentence, unless the happening is too slight for one. */
export function captionOf(
  { deed, who, whom, detail }: Happening,
  names: Published,
): string | undefined {
  const other = names.creatures[whom] ?? "";
  const phrases: Record<string, string | undefined> = {
    says: sayings[names.speeches[detail] ?? ""],
    answers: who === whom ? "agrees" : `answers in ${other}’s voice`,
    greets: `greets ${other}`,
    poses: poses[names.attitudes[detail] ?? ""],
    unlocks: "unlocks a door",
    waters: "has watered the flowers",
    folds: "folds into a recess",
    passes: "comes out somewhere else",
    shuts: "shuts a door",
    lifts: `takes ${other} in`,
    drops: `sets ${other} down`,
    crosses: `crosses into ${names.countries[detail]?.name ?? ""}`,
  };
  const phrase = phrases[names.deeds[deed] ?? ""];
  return phrase && `${names.creatures[who] ?? "Something"} ${phrase}.`;
}
