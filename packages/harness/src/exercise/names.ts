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

export type Exercise = keyof typeof EXERCISES;
export type Name = (typeof EXERCISES)[Exercise][number];
export type ArrowName = (typeof EXERCISES.arrows)[number];

export const EXERCISE_NAMES = Object.keys(EXERCISES) as Exercise[];
export const NAMES: Name[] = Object.values(EXERCISES).flat();

/** The exercise only suggests it, so a student's own may take and give anything. */
export const HINT: Name = "izberi";

/** "Move", "path", "game" and the like are also what students call their own helpers in the other exercises. */
const EVERYDAY_WORDS: Name[] = [
  "visina",
  "sirina",
  "polj",
  "na_plosci",
  "preberi",
  "premakni",
  "pot",
  "varno",
  "izberi",
  "igra",
  "korak",
  "Igralec",
  "Igra",
];

export function exerciseOf(name: Name): Exercise {
  return EXERCISE_NAMES.find((exercise) => EXERCISES[exercise].some((it) => it === name)) as Exercise;
}

/**
 * The exercises that a file is for: those in which it has a name that no helper would have, or gets a name right.
 * With neither, it is for the one of which it has the most names.
 */
export function exercisesMeant(defined: readonly Name[], passed: readonly Name[]): Exercise[] {
  const telling = [...defined.filter((name) => !EVERYDAY_WORDS.includes(name)), ...passed];
  if (telling.length > 0) return telling.map(exerciseOf);
  const count = (exercise: Exercise) => defined.filter((name) => exerciseOf(name) === exercise).length;
  return EXERCISE_NAMES.filter((exercise) => count(exercise) === Math.max(...EXERCISE_NAMES.map(count)));
}

/** From names and whole exercises; by default all. */
export function chosenNames(words: readonly string[] = []): Name[] {
  const asked = chooseNames([...EXERCISE_NAMES, ...NAMES], "a name in the exercises", words);
  return NAMES.filter((name) => asked.includes(name) || asked.includes(exerciseOf(name)));
}
