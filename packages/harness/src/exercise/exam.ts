import { arrowQuestions, type QuestionOptions } from "./arrow-questions.ts";
import { type Examiner, isRight, type NameResult } from "./examiner.ts";
import { kangarooQuestions } from "./kangaroo-questions.ts";
import type { Name } from "./names.ts";
import type { Question } from "./question.ts";
import { EMPTY_HAND, handChecks, NEW_HAND, raceQuestions, SECOND_HAND } from "./race-questions.ts";

/** How each name is examined. Its questions are made when the first file needs them, and serve all. */
export class Exam {
  readonly #options: QuestionOptions;
  readonly #arrows: ReturnType<typeof arrowQuestions>;
  readonly #made: Record<string, Question[]> = {};
  #raceQuestions: ReturnType<typeof raceQuestions> | undefined;

  constructor(options: QuestionOptions) {
    this.#options = options;
    this.#arrows = arrowQuestions(options);
  }

  examine(name: Name, examiner: Examiner, defined: readonly Name[]): Promise<NameResult> {
    const by = (make: () => Question[]) => examiner.examine(this.#once(name, make));
    switch (name) {
      case "igra":
        return this.#elimination(examiner);
      case "zacetne_vescine":
        return emptyHand(examiner, defined.includes("korak"));
      case "korak":
        return this.#roll(examiner, defined.includes("zacetne_vescine"));
      case "Igralec":
      case "Igra":
        return by(this.#race[name]);
      case "Kangaroo":
        return by(() => kangarooQuestions(this.#options));
      default:
        return by(() => this.#arrows(name));
    }
  }

  /** The exercise first asks for the winner of games that end, and only then for a set of survivors. */
  async #elimination(examiner: Examiner): Promise<NameResult> {
    const all = this.#once("igra", () => this.#arrows("igra"));
    const ending = all.filter(({ isEndless }) => !isEndless);
    const [won, endless] = [ending[0], all.find(({ isEndless }) => isEndless) as Question];
    const quick = await examiner.probe(won);
    const { outcome } = isRight(quick) ? quick : await examiner.ask(won);
    const givesWinner = "value" in outcome && typeof outcome.value === "number";
    const several = givesWinner ? (await examiner.probe(endless)).outcome : undefined;
    if (!several || ("value" in several && Array.isArray(several.value))) return examiner.examine(all);
    const findings = await examiner.examine(ending);
    return { note: "names one winner, so it was not tried on games that several survive", ...findings };
  }

  /** Where `zacetne_vescine` is missing or wrong, `korak` may still be right on an empty hand. */
  async #roll(examiner: Examiner, hasHand: boolean): Promise<NameResult> {
    const from = (hand: string) =>
      examiner.examine(this.#once(`korak ${hand}`, () => this.#race.korak(hand)));
    if (hasHand && !(await emptyHand(examiner, true)).mistake) return from(NEW_HAND);
    const tries: NameResult[] = [];
    for (const hand of examiner.syntax.emptyHands) {
      tries.push(await from(hand));
      if (!tries[tries.length - 1].mistake) return { note: `was tried with ${hand} as the empty hand` };
    }
    return hasHand ? from(NEW_HAND) : (tries.find(({ mistake }) => mistake?.kind === "wrong") ?? tries[0]);
  }

  get #race() {
    this.#raceQuestions ??= raceQuestions(this.#options);
    return this.#raceQuestions;
  }

  #once(key: string, make: () => Question[]): Question[] {
    this.#made[key] ??= make();
    return this.#made[key];
  }
}

/** A hand that does not look empty still passes if it fails every check on the board, as an empty one does. */
async function emptyHand(examiner: Examiner, hasRoll: boolean): Promise<NameResult> {
  if (isRight(await examiner.probe(hasRoll ? SECOND_HAND : EMPTY_HAND))) return {};
  const first = await examiner.ask(EMPTY_HAND);
  if (!isRight(first)) {
    const actsEmpty = hasRoll && "value" in first.outcome && !(await examiner.examine(handChecks())).mistake;
    return actsEmpty ? {} : { mistake: examiner.mistakeIn(first) };
  }
  const second = hasRoll ? await examiner.ask(SECOND_HAND) : first;
  return "value" in second.outcome && !isRight(second) ? { mistake: examiner.mistakeIn(second) } : {};
}
