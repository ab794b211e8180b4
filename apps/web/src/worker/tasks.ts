import { KorakError } from "@korak/library/browser";
import * as files from "./arrow-files.ts";
import * as arrows from "./arrows.ts";
import * as comparison from "./engine-comparison.ts";
import * as kangaroo from "./kangaroo.ts";
import * as odds from "./odds.ts";
import type { Outcome, Reporter, Request } from "./protocol.ts";
import * as race from "./race.ts";
import * as simulation from "./simulation.ts";
import * as standalone from "./standalone.ts";
import * as tuning from "./tuning.ts";
import { inSiteWords, OPTION_LABELS } from "./wording.ts";
import * as worth from "./worth.ts";

const tasks = {
  ...arrows.tasks,
  ...files.tasks,
  ...race.tasks,
  ...odds.tasks,
  ...tuning.tasks,
  ...worth.tasks,
  ...simulation.tasks,
  ...kangaroo.tasks,
  ...comparison.tasks,
  ...standalone.tasks,
};
export type Tasks = typeof tasks;

export async function perform(
  { task, input }: Request,
  reporter: Reporter<unknown>,
): Promise<Outcome<object>> {
  const run = tasks[task as keyof Tasks] as (input: unknown, reporter: Reporter<unknown>) => object;
  try {
    return { result: await run(input, reporter) };
  } catch (error) {
    if (!(error instanceof KorakError)) throw error;
    const { message, location, options } = error;
    return {
      problem: {
        kind: "input",
        message: inSiteWords(message, location?.file),
        location,
        hasControl: options.some((it) => it in OPTION_LABELS),
      },
    };
  }
}
