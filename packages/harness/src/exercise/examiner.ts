import { shrink } from "../cases/shrink.ts";
import { type CallFault, describeFault } from "./faults.ts";
import type { Syntax } from "./languages.ts";
import type { Question } from "./question.ts";
import type { CallResult, StudentProgram } from "./student-program.ts";

export interface Mistake {
  kind: "wrong" | CallFault["kind"];
  message: string;
  /** A line to run after the file, in its language. */
  call: string;
  expected: string;
  /** Null if it gave no value. */
  actual: string | null;
}

export interface NameResult {
  mistake?: Mistake;
  /** The name is right for the exercise's lower grade, and this keeps it from the higher. */
  shortfall?: Mistake;
  note?: string;
}

export interface Answered {
  question: Question;
  outcome: CallResult;
}

const MOST_ITEMS = 10_000;
const LARGEST_BATCH = 64;
const MOST_SHRINK_MS = 3000;
/** No right program is slow on so few cells. */
const TINY_BOARD = 16;
/** The share of the time limit in which a quick program answers anything. */
const QUICK = 1 / 20;
/** How many time limits all of a name's questions may take. */
const LIMITS_FOR_A_NAME = 5;
const MOST_EARLIER_CALLS = 8;
const TOO_DEEP = /^RecursionError|call stack size/;
/** As in the adapters. */
const LONGEST_TEXT = 400;

export const isRight = ({ question, outcome }: Answered) =>
  "value" in outcome && question.answer.accepts(outcome.value);
const kindOf = ({ outcome }: Answered) => ("kind" in outcome ? outcome.kind : "wrong");
const isTiny = ({ question }: Answered) => (question.cells ?? 0) <= TINY_BOARD;

function smallestFailure(
  first: Answered,
  repliesTo: (questions: Iterable<Question>) => AsyncIterable<Answered>,
) {
  const failsAlike = (reply: Answered) => !isRight(reply) && kindOf(reply) === kindOf(first);
  return shrink(first, ({ question }) => repliesTo(question.smaller()), failsAlike, MOST_SHRINK_MS);
}

/** Every file gets the same questions, so the code of each is written once for each language. */
const written = new Map<Syntax, WeakMap<Question, string[]>>();

/** Puts questions to one file, and narrows a wrong answer down to the smallest call. */
export class Examiner {
  readonly syntax: Syntax;
  readonly #program: StudentProgram;
  readonly #seconds: number;

  constructor(program: StudentProgram, syntax: Syntax, seconds: number) {
    this.#program = program;
    this.syntax = syntax;
    this.#seconds = seconds;
  }

  /** One question under a short time limit, without loading the file anew. */
  async probe(question: Question): Promise<Answered> {
    const options = { seconds: this.#seconds * QUICK, mostItems: MOST_ITEMS };
    const [outcome] = await this.#program.call([this.#code(question)], options);
    return { question, outcome };
  }

  /** One question, to the file as it is after loading. */
  ask(question: Question): Promise<Answered> {
    return this.#lastReply([question], this.#seconds);
  }

  /** Tries the questions in order, up to the first mistake. */
  async examine(questions: Question[], fresh = false): Promise<NameResult> {
    const asked: Question[] = [];
    let [slowestMs, spentMs] = [0, 0];
    const slow = () => ({
      note: `is slow, and was tried on only ${asked.length} of ${questions.length} calls`,
    });
    for await (const reply of this.#replies(questions, this.#seconds, fresh)) {
      if (kindOf(reply) === "timeout") {
        const hang = await this.#smallestHang(reply, slowestMs / 1000);
        return hang ? { mistake: this.mistakeIn(hang) } : slow();
      }
      if (!isRight(reply)) {
        const alone = await this.ask((await this.#shrink(reply, slowestMs / 1000)).question);
        if (!isRight(alone)) return { mistake: this.mistakeIn(alone) };
        // Earlier calls have left something behind, and they may have been another name's.
        return fresh ? { mistake: await this.#afterEarlier(reply, asked) } : this.examine(questions, true);
      }
      asked.push(reply.question);
      const ms = "ms" in reply.outcome ? reply.outcome.ms : 0;
      [slowestMs, spentMs] = [Math.max(slowestMs, ms), spentMs + ms];
      if (spentMs > LIMITS_FOR_A_NAME * 1000 * this.#seconds && asked.length < questions.length)
        return slow();
    }
    return {};
  }

  /** Questions on paths so long that a right program may be too slow for them, or recurse too deeply. */
  async examineFar(questions: Question[]): Promise<NameResult> {
    for (const question of questions) {
      const reply = await this.probe(question);
      const { outcome } = reply;
      if ("kind" in outcome && (outcome.kind === "timeout" || TOO_DEEP.test(outcome.error ?? ""))) break;
      if (!isRight(reply)) return { mistake: this.mistakeIn(reply) };
    }
    return {};
  }

  mistakeIn(reply: Answered): Mistake {
    const { question, outcome } = reply;
    const message = "kind" in outcome ? describeFault(outcome) : "gives a wrong value";
    const expected = question.answer.text(this.syntax);
    return {
      kind: kindOf(reply),
      message: question.beyond ? `${message}, ${question.beyond}` : message,
      call: this.#code(question).join("; "),
      expected: expected.length > LONGEST_TEXT ? `${expected.slice(0, LONGEST_TEXT)}…` : expected,
      actual: "text" in outcome ? outcome.text : null,
    };
  }

  /** Undefined if the function is only slow. */
  async #smallestHang(reply: Answered, slowest: number): Promise<Answered | undefined> {
    if (!isTiny(reply) && slowest > this.#seconds * QUICK) return undefined;
    const smallest = await this.#shrink(reply, slowest);
    if (smallest === reply || isTiny(smallest)) return smallest;
    const inFull = await this.ask(smallest.question);
    return isRight(inFull) ? undefined : inFull;
  }

  #shrink(first: Answered, slowest: number): Promise<Answered> {
    const seconds = Math.min(this.#seconds, Math.max(this.#seconds * QUICK, 10 * slowest));
    return smallestFailure(first, (questions) => this.#replies(questions, seconds, false));
  }

  /** A mistake that needs a call before it, as with a list for a default argument or as a class's attribute. */
  async #afterEarlier(reply: Answered, asked: Question[]): Promise<Mistake> {
    const histories: ((last: Question) => Question[])[] = [
      (last) => [last],
      (last) => [last, last],
      ...asked.slice(-MOST_EARLIER_CALLS).map((earlier) => (last: Question) => [earlier, last]),
    ];
    for (const calls of histories) {
      const again = await this.#lastReply(calls(reply.question), this.#seconds);
      if (isRight(again)) continue;
      const smallest = await smallestFailure(again, (questions) => this.#freshReplies(questions, calls));
      const mistake = this.mistakeIn(smallest);
      if (calls === histories[0]) return mistake;
      const call = calls(smallest.question).flatMap((question) => this.#code(question));
      return {
        ...mistake,
        message: `keeps state between calls, and ${mistake.message}`,
        call: call.join("; "),
      };
    }
    const mistake = this.mistakeIn(reply);
    return { ...mistake, message: `${mistake.message}, but only after other calls or by chance` };
  }

  /** Loads the file for every question, and makes its `calls`. */
  async *#freshReplies(questions: Iterable<Question>, calls: (last: Question) => Question[]) {
    for (const question of questions) yield await this.#lastReply(calls(question), this.#seconds);
  }

  async #lastReply(questions: Question[], seconds: number): Promise<Answered> {
    const replies: Answered[] = [];
    for await (const reply of this.#replies(questions, seconds, true)) replies.push(reply);
    return replies[replies.length - 1];
  }

  /** In batches that grow, so that few calls are made past the one at which the reader stops. */
  async *#replies(questions: Iterable<Question>, seconds: number, fresh: boolean): AsyncIterable<Answered> {
    const source = questions[Symbol.iterator]();
    const waiting: Question[] = [];
    for (let size = 1; ; size = Math.min(2 * size, LARGEST_BATCH)) {
      while (waiting.length < size) {
        const next = source.next();
        if (next.done) break;
        waiting.push(next.value);
      }
      if (waiting.length === 0) return;
      const calls = waiting.map((question) => this.#code(question));
      const options = { seconds, mostItems: MOST_ITEMS, fresh: fresh && size === 1 };
      for (const outcome of await this.#program.call(calls, options))
        yield { question: waiting.shift() as Question, outcome };
    }
  }

  #code(question: Question): string[] {
    const known = written.get(this.syntax) ?? new WeakMap<Question, string[]>();
    const code = known.get(question) ?? question.code(this.syntax);
    written.set(this.syntax, known.set(question, code));
    return code;
  }
}
