import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomically } from "@korak/formats/node";
import { scatteredStarts } from "@korak/harness";
import { type ArrowPattern, encodeCells, encodeGeneratedBoard, RaceBoard } from "@korak/library";
import { CACHE, ROOT } from "./paths.ts";

/** A file that is written when it is first needed, and then kept. */
export type Input = () => Promise<string>;
export type Argument = string | number | Input;
type Content = Parameters<typeof writeFileAtomically>[1];

export const resolveAll = (...args: Argument[]) =>
  Promise.all(args.map((arg) => (typeof arg === "function" ? arg() : String(arg))));

export function cached(name: string, content: () => Content | Promise<Content>): Input {
  return async () => {
    const path = join(CACHE, name);
    if (!existsSync(path)) await writeFileAtomically(path, await content());
    return path;
  };
}

export const arrowFile = (pattern: ArrowPattern, width: number, height = width) =>
  cached(`${pattern}-${width}x${height}-1.txt`, () =>
    encodeGeneratedBoard({ pattern, width, height, seed: 1 }),
  );

export const startsFile = (players: number, side: number) =>
  cached(`starts-${players}-${side}.txt`, () => encodeCells(scatteredStarts(players, side), "text"));

/** So many copies of the example that has every name of the exercises. */
export function classFolder(students: number): Input {
  return async () => {
    const folder = join(CACHE, `class-${students}`);
    for (let student = 1; student <= students; student++)
      cpSync(join(ROOT, "examples/exercise.py"), join(folder, `${student}.py`));
    return folder;
  };
}

/** A board as Korak reads it, and as baselines/race.h does. */
export const raceFiles = (name: string, define: () => ConstructorParameters<typeof RaceBoard>[0]) => ({
  json: cached(`${name}.json`, () => JSON.stringify(define())),
  flat: cached(`${name}.flat`, () => flatten(new RaceBoard(define()))),
});
export type RaceFiles = ReturnType<typeof raceFiles>;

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
