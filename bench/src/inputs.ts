import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { arrowWorkloadText, startsText } from "@korak/harness";
import { type ArrowPattern, RaceBoard, type RaceBoardDefinition, saveFile } from "@korak/library";
import { CACHE, ROOT } from "./paths.ts";

/** A file that is written when it is first needed, and then kept. */
export type Input = () => Promise<string>;

export function cached(name: string, content: () => string | Iterable<Uint8Array>): Input {
  return async () => {
    const path = join(CACHE, name);
    if (!existsSync(path)) await saveFile(path, content());
    return path;
  };
}

export function arrowFile(pattern: ArrowPattern, width: number, height = width): Input {
  return cached(`${pattern}-${width}x${height}.txt`, () => arrowWorkloadText(pattern, width, height, 1));
}

export function startsFile(players: number, side: number): Input {
  return cached(`starts-${players}-${side}.txt`, () => startsText(players, side));
}

/** So many copies of the example that has every name of the exercises. */
export function classFolder(students: number): Input {
  return async () => {
    const folder = join(CACHE, `class-${students}`);
    for (let student = 1; student <= students; student++)
      cpSync(join(ROOT, "examples/exercise.py"), join(folder, `${student}.py`));
    return folder;
  };
}

export interface RaceFiles {
  json: Input;
  /** The form that baselines/race.h reads. */
  flat: Input;
}

export function raceFiles(name: string, define: () => RaceBoardDefinition): RaceFiles {
  return {
    json: cached(`${name}.json`, () => JSON.stringify(define())),
    flat: cached(`${name}.flat`, () => flatten(new RaceBoard(define()))),
  };
}

function flatten(board: RaceBoard): string {
  const { size, fields = {} } = board.toJSON();
  const counted = (cards: string | readonly string[]) => {
    const skills = [cards].flat().map((name) => board.skills.indexOf(name));
    return [skills.length, ...skills];
  };
  const lines = Array.from({ length: size }, (_, number) => {
    const { arrow = -1, gain = [], need = [] } = fields[number] ?? {};
    return [arrow, ...counted(gain), ...counted(need)];
  });
  return [[size, board.skills.length], ...lines].map((line) => `${line.join(" ")}\n`).join("");
}
