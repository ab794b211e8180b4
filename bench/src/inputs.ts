import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  type ArrowPattern,
  type FieldDefinition,
  RaceBoard,
  type RaceBoardDefinition,
  RandomStream,
} from "@korak/core-ts";
import { arrowBoardText } from "@korak/formats";
import { writeFileAtomically } from "@korak/formats/node";
import { arrowWorkload } from "@korak/harness";
import { CACHE } from "./paths.ts";

/** A file that is written when it is first needed, and then kept. */
export type Input = () => Promise<string>;

function cached(name: string, content: () => string | Iterable<Uint8Array>): Input {
  return async () => {
    const path = join(CACHE, name);
    if (!existsSync(path)) await writeFileAtomically(path, content());
    return path;
  };
}

export function arrowFile(pattern: ArrowPattern, width: number, height: number): Input {
  return cached(`${pattern}-${width}x${height}.txt`, () =>
    arrowBoardText(width, arrowWorkload(pattern, width, height, 1)),
  );
}

export function startsFile(players: number, side: number): Input {
  const random = new RandomStream(1);
  const line = () => `${random.below(side)},${random.below(side)}\n`;
  return cached(`starts-${players}-${side}.txt`, () => Array.from({ length: players }, line).join(""));
}

export interface RaceFiles {
  json: Input;
  /** The form that baselines/race.h reads. */
  flat: Input;
}

export function raceFiles(name: string, define: () => RaceBoardDefinition): RaceFiles {
  const flatten = () => {
    const board = new RaceBoard(define());
    const counted = (cards: RaceBoard["fields"][number]["gain"]) => {
      const skills = cards.flatMap(({ skill, count }) => new Array<number>(count).fill(skill));
      return [skills.length, ...skills];
    };
    const lines = board.fields.map(({ arrow, gain, need }) => [arrow, ...counted(gain), ...counted(need)]);
    return [[board.size, board.skills.length], ...lines].map((line) => `${line.join(" ")}\n`).join("");
  };
  return {
    json: cached(`${name}.json`, () => JSON.stringify(define())),
    flat: cached(`${name}.flat`, flatten),
  };
}

/** A track that is won in practice however long it is: cards are given more often than they are needed. */
export function generousTrack(size: number, skills: number): RaceBoardDefinition {
  const random = new RandomStream(size + skills);
  const skill = () => `skill${random.below(skills)}`;
  const fields: Record<string, FieldDefinition> = {};
  for (let at = 1; at < size - 1; at++) {
    const kind = random.below(20);
    if (kind < 10) fields[at] = { gain: [skill(), skill()] };
    else if (kind < 16 && at > 6) fields[at] = { need: [skill()] };
    else if (kind === 16 && at > 12) fields[at] = { arrow: at - 2 - random.below(11) };
  }
  return { size, fields };
}
