import { arrowQuestions, type QuestionOptions } from "./arrow-questions.ts";
import { type Examiner, isRight, type Mistake, type NameResult } from "./examiner.ts";
import { kangarooQuestions } from "./kangaroo-questions.ts";
import type { ArrowName, Name } from "./names.ts";
import type { Question } from "./question.ts";
import { EMPTY_HAND, handChecks, NEW_HAND, raceQuestions, SECOND_HAND } from "./race-questions.ts";

const NOT_A_SET = "gives one winner as a number, and not a set";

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
        return this.#arrowName(name, examiner);
    }
  }

  async #arrowName(name: ArrowName, examiner: Examiner): Promise<NameResult> {
    const result = await examiner.examine(this.#once(name, () => this.#arrows.usual(name)));
    if (result.mistake || result.note) return result;
    return examiner.examineFar(this.#once(`${name} far`, () => this.#arrows.far(name)));
  }

  /** Grade 10 asks for the winner of games that end, and grade 11 for the set of survivors in any game. */
  async #elimination(examiner: Examiner): Promise<NameResult> {
    const ending = await this.#arrowName("igra", examiner);
    if (ending.mistake) return ending;
    const shortOf = (shortfall: Mistake): NameResult =>
      this.#options.strict
        ? { mistake: shortfall, shortfall }
        : { shortfall, note: `is right for grade 10, but ${shortfall.message}` };

    // A program for grade 10 shows itself on the first game of each kind, with no need to search for a smaller one.
    const [won, endless] = this.#arrows.firstGames();
    const isNumber = (mistake: Mistake) => /^\d+$/.test(mistake.actual ?? "");
    const winner = examiner.mistakeIn(await examiner.ask(won));
    if (isNumber(winner)) return shortOf({ ...winner, message: NOT_A_SET });
    const several = await examiner.ask(endless);
    if (!("value" in several.outcome && Array.isArray(several.outcome.value))) {
      const mistake = examiner.mistakeIn(several);
      return shortOf({ ...mistake, message: `${mistake.message}, in a game that never ends` });
    }
    const { mistake, note } = await examiner.examine(this.#once("igra sets", this.#arrows.survivorSets));
    if (!mistake) return note ? { note } : ending;
    return isNumber(mistake) ? shortOf({ ...mistake, message: NOT_A_SET }) : { mistake, shortfall: mistake };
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
