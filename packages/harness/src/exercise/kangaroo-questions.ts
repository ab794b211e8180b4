import { Kangaroo } from "@korak/library/sl";
import { TRIPS } from "../cases/kangaroo.ts";
import { sample, shorterLists } from "../cases/shrink.ts";
import type { QuestionOptions } from "./arrow-questions.ts";
import { list, quoted } from "./languages.ts";
import { moves, type Question, roughly } from "./question.ts";

const ASKED = ["distance", "home"] as const;
type Asked = (typeof ASKED)[number];

/** One call on the kangaroo `k`, or on a second one, `other`. */
type Action = { on: "k" | "other" } & ({ move: string } | { travel: string[] } | { ask: Asked });

function callOf(action: Action): string {
  if ("move" in action) return `${action.on}.move(${quoted(action.move)})`;
  if ("travel" in action) return `${action.on}.travel(${list(action.travel.map(quoted))})`;
  return `${action.on}.${action.ask}()`;
}

const hopsOf = (action: Action) =>
  "move" in action ? [action.move] : "travel" in action ? action.travel : [];

function* simplerActions(action: Action): Iterable<Action> {
  if ("travel" in action) for (const travel of TRIPS.smaller(action.travel)) yield { ...action, travel };
  if ("move" in action)
    for (const [move] of TRIPS.smaller([action.move])) if (move) yield { ...action, move };
}

/** What `k` answers after these calls. */
function after(actions: Action[], asked: Asked): Question {
  const kangaroo = new Kangaroo();
  kangaroo.travel(actions.filter(({ on }) => on === "k").flatMap(hopsOf));
  const second = actions.findIndex(({ on }) => on === "other");
  return {
    code: ({ construct }) => [
      `k = ${construct("Kangaroo")}`,
      ...actions.flatMap((it, at) => [
        ...(at === second ? [`other = ${construct("Kangaroo")}`] : []),
        callOf(it),
      ]),
      `k.${asked}()`,
    ],
    answer: asked === "home" ? moves(kangaroo.home()) : roughly(kangaroo.distance()),
    *smaller() {
      for (const fewer of shorterLists(actions)) yield after(fewer, asked);
      for (const [at, action] of actions.entries())
        for (const simpler of simplerActions(action)) yield after(actions.with(at, simpler), asked);
    },
  };
}

const hop = (move: string): Action => ({ on: "k", move });
const travel = (hops: string): Action => ({ on: "k", travel: hops.split(" ") });

/** Trips that show what a kangaroo remembers by mistake, or shares with another. */
const HISTORIES: Action[][] = [
  [{ on: "k", travel: [] }],
  [travel("N3 E1"), travel("E3")],
  [travel("N3 N3 E4 E4")],
  [travel("S12 W305")],
  [travel("N3 W3")],
  [travel("S1 W1")],
  [travel("N1 E1")],
  [travel("W7 N2 E9 S15")],
  [hop("N3"), { on: "other", move: "E4" }],
  [travel("N3"), { on: "other", travel: ["E4"] }, hop("W1")],
  ...ASKED.flatMap((ask): Action[][] => [
    [hop("S3"), hop("W4"), { on: "k", ask }],
    [hop("N3"), { on: "k", ask }, hop("E4")],
    [hop("N3"), { on: "k", ask }, travel("E4")],
  ]),
];

/** A trip by `move`, by `travel`, and half by each. */
function waysToGo(hops: string[]): Action[][] {
  return [...new Set([hops.length, 0, hops.length >> 1])].map((moved) => [
    ...hops.slice(0, moved).map(hop),
    ...(moved < hops.length ? [travel(hops.slice(moved).join(" "))] : []),
  ]);
}

export function kangarooQuestions({ seed, cases }: QuestionOptions): Question[] {
  const drawn = sample(TRIPS.random, seed, Math.ceil(cases / 4));
  const trips = [...TRIPS.edges.flatMap(waysToGo), ...HISTORIES, ...drawn.flatMap(waysToGo)];
  return trips.flatMap((actions) => ASKED.map((asked) => after(actions, asked)));
}
