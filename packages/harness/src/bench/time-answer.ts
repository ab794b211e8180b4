import type { Implementation } from "../outside/implementations.ts";
import { excerpt } from "../outside/reply.ts";
import type { Expectation } from "../protocol/expectation.ts";
import type { Request } from "../protocol/request.ts";
import { OK, type Verdict } from "./report.ts";
import type { Sample } from "./rounds.ts";

/** The mean time of as many right answers as come within `leastMs`, and at least one; or what came in place of one. */
export async function timeAnswer(
  implementation: Implementation,
  request: Request,
  { expected, mistakeIn }: Expectation,
  leastMs: number,
): Promise<Sample | Verdict> {
  const until = performance.now() + leastMs;
  let [totalMs, answers] = [0, 0];
  do {
    const reply = await implementation.ask(request);
    if (reply.kind === "unsupported") return { ...OK, status: "unsupported" };
    if (reply.kind !== "answer") return { status: reply.kind, note: reply.message, stderr: reply.stderr };
    const mistake = mistakeIn(reply.answer);
    if (mistake !== undefined) {
      const note = `${mistake}; expected ${excerpt(JSON.stringify(expected))}, got ${excerpt(reply.line)}`;
      return { status: "wrong", note, stderr: reply.stderr };
    }
    totalMs += reply.ms;
    answers++;
  } while (performance.now() < until);
  return { ms: totalMs / answers };
}
