// Files that read the same anywhere, with none of the options that were set on the page.
import {
  ALPHABETS,
  type ArrowBoard,
  type Compass,
  convertArrowBoard,
  encodeArrowBoard,
  encodeRaceBoard,
  readKangarooMoves,
  readText,
  rewriteRaceBoard,
} from "@korak/library/browser";
import { arrowBoardOf, type Reading } from "./arrows.ts";
import { chunksOf } from "./content.ts";
import { fastestEngine } from "./engine.ts";
import { raceBoardOf } from "./race.ts";

/** `file` is missing where the user's own already reads the same. */
type Standalone = { file?: File; remark?: string };

function rewritten(old: File, parts: Iterable<string | Uint8Array>, ending: string, how: string): Standalone {
  const name = old.name.replace(/(\.[a-z]\w*)*$/i, `.${ending}`);
  return {
    file: new File([...parts] as BlobPart[], name),
    remark: `Saved ${how}, so that it needs no options.`,
  };
}

const haveSameMoves = (a: ArrowBoard, b: ArrowBoard) =>
  a.width === b.width && a.cells === b.cells && a.moves.every((move, at) => (move | 0) === (b.moves[at] | 0));

async function race(file: File, track: object): Promise<Standalone> {
  const [board] = await raceBoardOf({ content: { file }, ...track });
  const text = await rewriteRaceBoard(await readText(chunksOf(file)), board);
  if (text) return { file: new File([text], file.name.replace(/\.gz$/i, "")) };
  return rewritten(file, [encodeRaceBoard(board, { format: "yaml" })], "yaml", "as YAML");
}

async function arrows(file: File, { wrap, ...reading }: Reading): Promise<Standalone> {
  const read = (it: Reading) => arrowBoardOf({ content: { file }, reading: it }).then(([board]) => board);
  const [board, plain] = [await read(reading), await read({}).catch(() => undefined)];
  const lack = wrap && { remark: "No file can hold “Joined edges”. Set them again when you open it." };
  if (plain && !reading.crs && haveSameMoves(board, plain)) return { ...lack };
  if (!board.encoding) {
    return {
      ...rewritten(file, encodeArrowBoard(board, { compass: "arrows" }), "txt", "in arrows"),
      ...lack,
    };
  }
  const format = board.encoding === "successors" ? "npy" : "tif";
  const { engine } = await fastestEngine();
  const { bytes = "" } = await convertArrowBoard(board, { format, engine });
  return { ...rewritten(file, [bytes], format, `as .${format}`), ...lack };
}

async function kangaroo(file: File, { compass = "en" }: { compass?: Compass }): Promise<Standalone> {
  if (compass === "en") return {};
  const inEnglish = (move: string) =>
    `${ALPHABETS.en[ALPHABETS[compass].indexOf(move[0])]}${move.slice(1)}\n`;
  const moves = await readKangarooMoves(chunksOf(file), { compass });
  return rewritten(file, moves.map(inEnglish), "txt", "in English letters");
}

const MAKERS = { race, arrows, kangaroo };

export const tasks = {
  makeStandalone: ({ view, file, reading }: { view: string; file: File; reading: object }) =>
    MAKERS[view as keyof typeof MAKERS](file, reading),
};
