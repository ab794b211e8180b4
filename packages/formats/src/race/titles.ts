import { quote } from "@korak/core-ts";
import type { Titles } from "../input/titles.ts";
import { adviceOnTurns } from "./advice.ts";
import type { BoardDraft } from "./draft.ts";
import { splitNamed } from "./rule-line.ts";
import { nearSpelling } from "./spelling.ts";

/** A misspelt key with a number or a list is refused as data. These have a word as their value. */
const KEYS_WITH_WORDS = ["overshoot", "occupied"];
const TO_IGNORE = "Put # before the line if it is only a title";

/** Once the board is read, refuses a title that states a rule which the board lacks, and warns of other doubtful ones. */
export function checkTitles(titles: Titles, draft: BoardDraft): void {
  for (const [line, offset] of titles.doubtful) {
    const advice = adviceOnTurns(line);
    if (advice && !draft.hasTurnRules)
      throw draft.source.error(
        `${quote(line)} tells a rule in words, which are not read. ${TO_IGNORE}. ${advice}`,
        offset,
      );
    const named = splitNamed(line);
    const key = named && named.mark !== "gap" && nearSpelling(named.name, KEYS_WITH_WORDS);
    if (key)
      throw draft.source.error(
        `${quote(line)} is not a rule; did you mean ${quote(key)}? ${TO_IGNORE}`,
        offset,
      );
  }
  titles.warnOfDoubtful(adviceOnTurns);
}
