import { Kangaroo } from "@korak/library/sl";
import { TRIPS } from "../cases/kangaroo.ts";
import { sample } from "../cases/shrink.ts";
import type { QuestionOptions } from "./arrow-questions.ts";
import { list, quoted } from "./languages.ts";
import { moves, type Question, roughly } from "./question.ts";

/** The first `moved` hops are made by `move`, and the rest by `travel`. */
function trip(hops: string[], moved: number, asked: "distance" | "home"): Question {
  const kangaroo = new Kangaroo();
  kangaroo.travel(hops);
  return {
    code: ({ construct }) => [
      `k = ${construct("Kangaroo")}`,
      ...hops.slice(0, moved).map((hop) => `k.move(${quoted(hop)})`),
      ...(moved < hops.length ? [`k.travel(${list(hops.slice(moved).map(quoted))})`] : []),
      `k.${asked}()`,
    ],
    answer: asked === "home" ? moves(kangaroo.home()) : roughly(kangaroo.distance()),
    *smaller() {
      for (const simpler of TRIPS.smaller(hops)) {
        yield trip(simpler, moved, asked);
        if (moved > 1 && moved < hops.length) yield trip(simpler, moved - 1, asked);
      }
    },
  };
}

export function kangarooQuestions({ seed, cases }: QuestionOptions): Question[] {
  return [...TRIPS.edges, ...sample(TRIPS.random, seed, Math.ceil(cases / 4))].flatMap((hops) =>
    [...new Set([hops.length, 0, hops.length >> 1])].flatMap((moved) => [
      trip(hops, moved, "distance"),
      trip(hops, moved, "home"),
    ]),
  );
}
