import { quote, type RaceBoard, requireRaceBoard } from "@korak/core-ts";
import type { Path } from "../input/source-text.ts";
import { nearSpelling } from "./spelling.ts";

/** What a player or an author should know of a board's skills, such as one that no field gives. */
export function raceBoardWarnings(board: RaceBoard): string[] {
  requireRaceBoard(board);
  return Array.from(skillWarnings(board), ({ reason }) => reason);
}

/** @internal `gain: rope, key` is one name. It lacks the brackets of a list if checks use a part, and never the whole. */
export function listWithoutBrackets(
  { mentions, skills }: RaceBoard,
  definition: unknown,
): { reason: string; path: Path } | undefined {
  const namesUnder = (key: string) =>
    new Set(mentions.flatMap((it) => (it.key === key ? skills[it.skill] : [])));
  const counterparts = { gain: namesUnder("need"), need: namesUnder("gain") };
  for (const { skill, key, path } of mentions) {
    const name = skills[skill];
    const parts = name.split(/[,;]/).map((part) => part.trim());
    if (counterparts[key].has(name) || !parts.some((part) => counterparts[key].has(part))) continue;
    const written = [...path, key].reduce((value, step) => Object(value)[step], definition);
    if (typeof written !== "string") continue;
    return {
      reason: `${quote(name)} is one name, but seems to be several skills; write a list in [ ]`,
      path: [...path, key],
    };
  }
  return undefined;
}

/** @internal Likely slips in the names and numbers of cards, each with the place of its first mention. */
export function* skillWarnings(board: RaceBoard): Generator<{ reason: string; path: Path }> {
  const { mentions, skills } = board;
  yield* checksPastHandLimit(board);
  const under = (key: string) => new Map(mentions.filter((it) => it.key === key).map((it) => [it.skill, it]));
  const firstMention = { gain: under("gain"), need: under("need") };
  const given = [...firstMention.gain.keys()].map((skill) => skills[skill]);
  for (const [skill, { owner, path, hasElse }] of firstMention.need) {
    if (firstMention.gain.has(skill)) continue;
    const near = nearSpelling(skills[skill], given);
    const hint = near === undefined ? "" : `; did you mean ${quote(near)}?`;
    const reason = `${quote(skills[skill])} is needed on ${owner} but never given, so players who land there always ${hasElse ? "fail the check" : "go back to the start"}${hint}`;
    yield { reason, path: [...path, "need"] };
  }
  const inUse = [...firstMention.need.keys()]
    .filter((skill) => firstMention.gain.has(skill))
    .map((it) => skills[it]);
  for (const [skill, { owner, path: ownerPath }] of firstMention.gain) {
    const name = skills[skill];
    const path = [...ownerPath, "gain"];
    if (/[,;]/.test(name)) {
      yield { reason: `${quote(name)} was read as one skill; if it is several, write a list in [ ]`, path };
    }
    if (firstMention.need.has(skill)) continue;
    // `key1` and `key2` differ on purpose.
    const near = nearSpelling(
      name,
      inUse.filter((it) => it.replace(/\d/g, "") !== name.replace(/\d/g, "")),
    );
    if (near === undefined) continue;
    yield {
      reason: `${quote(name)} is given on ${owner} but never needed; did you mean ${quote(near)}?`,
      path,
    };
  }
}

function* checksPastHandLimit({ steps, skills, handLimit }: RaceBoard) {
  if (handLimit === Infinity) return;
  const told = new Set<number>();
  for (const [step, { need }] of steps.changes.entries()) {
    for (const { skill, count } of need) {
      if (count <= handLimit || told.has(skill)) continue;
      told.add(skill);
      const field = steps.fields[step];
      const reason = `a check on field ${field} needs ${count} of ${quote(skills[skill])}, but "handLimit" is ${handLimit}, so it always fails`;
      yield { reason, path: ["fields", String(field)] };
    }
  }
}
