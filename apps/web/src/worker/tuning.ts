import {
  countOf,
  type EditKind,
  type RaceBoard,
  rankEdits,
  type SuggestedEdit,
  type TuneOptions,
  tuneRace,
  type VariantLength,
  type WhatIfOptions,
} from "@korak/library/browser";
import { fastestEngine } from "./engine.ts";
import type { Reporter } from "./protocol.ts";
import { identityOf, type RaceSource, raceBoardOf } from "./race.ts";
import { OPTION_LABELS } from "./wording.ts";

export interface AdviceJob {
  source: RaceSource;
  players: number;
  edit: EditKind[];
  keep: number[];
  anyEdit: boolean;
  /** Without a goal, single edits are ranked. */
  goal: { rounds: number; p95: number | undefined } | undefined;
}

type Length = Pick<VariantLength, "mean" | "ci95" | "percentiles" | "endless">;

/** Edits that are applied together. */
export interface Proposal {
  edits: SuggestedEdit[];
  after: Length;
}

interface Advice {
  verdict: string;
  before: Length;
  lists: [title: string, proposals: Proposal[]][];
}

const LISTED_EDITS = 5;
/** The same question gets the same answer. */
const SEED = 1;

async function ranked(board: RaceBoard, options: WhatIfOptions): Promise<Advice> {
  const { shorter, longer, tried, isSample, ...before } = await rankEdits(board, {
    ...options,
    top: LISTED_EDITS,
  });
  const proposalOf = ({ edit, ...after }: Length & { edit: SuggestedEdit }) => ({ edits: [edit], after });
  const count = `${isSample ? "a sample of " : ""}${countOf(tried, "single edit")}`;
  return {
    verdict: `Of ${count}, ${shorter.length + longer.length > 0 ? "these change the length most" : "none changes the length"}.`,
    before,
    lists: [
      ["Shorter", shorter.map(proposalOf)],
      ["Longer", longer.map(proposalOf)],
    ],
  };
}

async function tuned(board: RaceBoard, options: TuneOptions): Promise<Advice> {
  const { met, metWithAnyEdit, edits, before, after, alternatives } = await tuneRace(board, options);
  const success =
    edits.length > 0
      ? `The goal is met with ${countOf(edits.length, "edit")}.`
      : "The board meets the goal as it is.";
  const advice = metWithAnyEdit
    ? `Only the limits that keep the design put it out of reach: tick “${OPTION_LABELS.anyEdit}”.`
    : "More kinds of edit, or fewer fields to keep, may get nearer.";
  return {
    verdict: met ? success : `The goal is not met. ${advice}`,
    before,
    lists: [
      [met ? "Best" : "Closest", edits.length > 0 ? [{ edits, after }] : []],
      ["Other choices", alternatives.filter((it) => it.met === met)],
    ],
  };
}

export const tasks = {
  async advise({ source, goal, ...asked }: AdviceJob, { progress }: Reporter) {
    const [[board], { engine }] = await Promise.all([raceBoardOf(source), fastestEngine()]);
    const options = { ...asked, engine, seed: SEED, onProgress: progress };
    const advice = await (goal ? tuned(board, { ...options, ...goal }) : ranked(board, options));
    return { ...advice, board: identityOf(board) };
  },
};
