import { chooseNames } from "../options.ts";

/** The names of each exercise, in the order in which it asks for them. */
export const EXERCISES = {
  arrows: [
    "visina",
    "sirina",
    "polj",
    "na_plosci",
    "preberi",
    "premakni",
    "dolzina_poti",
    "pot",
    "ciklicno",
    "ciklicna",
    "vrnljivo",
    "vrnljiva",
    "varno",
    "varna",
    "izberi",
    "dolzina_cikla",
    "veckratnik_ciklov",
    "igra",
  ],
  bicikljanje: ["zacetne_vescine", "korak", "Igralec", "Igra"],
  kangaroo: ["Kangaroo"],
} as const;

export type Name = (typeof EXERCISES)[keyof typeof EXERCISES][number];
export type ArrowName = (typeof EXERCISES.arrows)[number];

export const NAMES: Name[] = Object.values(EXERCISES).flat();

/** All names of the exercise that has this one. */
export function exerciseOf(name: Name): readonly Name[] {
  return Object.values<readonly Name[]>(EXERCISES).find((names) => names.includes(name)) ?? [];
}

/** From names and whole exercises; by default all. */
export function chosenNames(words: readonly string[] = []): Name[] {
  const exercises = new Map<string, readonly string[]>(Object.entries(EXERCISES));
  const asked = chooseNames([...exercises.keys(), ...NAMES], "a name in the exercises", words);
  const wanted = asked.flatMap((word) => exercises.get(word) ?? word);
  return NAMES.filter((name) => wanted.includes(name));
}
