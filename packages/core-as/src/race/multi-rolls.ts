import { hasDraws, mostPerRoll } from "@korak/core-ts";
import { STUCK, WAITS } from "../../assembly/race/layout.ts";
import { NOWHERE } from "../memory.ts";
import { cardlessMove, type Move, rollsByDraws } from "./cardless.ts";
import { iterationsIn, type KernelInput, type KernelPlan, type VisitPlan } from "./kernel-plan.ts";

/** Entries are 16-bit indices into the table itself, which is drawn in assembly/race/multi-rolls.ts. */
const MOST_ENTRIES = 2 ** 16;
const MOST_EXTRA_TURNS = 127;

/** For each row and each way that some rolls can fall: the row that they lead to, and their turns less their rolls. */
interface Outcomes {
  rows: Uint16Array;
  extraTurns: Int8Array;
}

/** The table of the most rolls at once that divide a random word and keep it small enough, if the board allows any. */
export function planMultiRolls(input: KernelInput): KernelPlan | undefined {
  const { layout, table, batch, skills } = input;
  const { dice, start, goal } = table;
  const rows = goal + dice.rollsPerWord + 1;
  const fits = dice.drawsPerWord >= dice.count && rows <= MOST_ENTRIES;
  if (!fits || skills.length > 0 || hasDraws(table)) return undefined;
  const mostSkipped = batch.countsTurns ? mostPerRoll(table, ({ skip }) => skip) : 0;
  for (let rolls = dice.rollsPerWord; rolls >= 1; rolls--) {
    const range = Math.round(dice.tickets ** (dice.count * rolls));
    const count = rows * range;
    const lookUpsInWord = dice.rollsPerWord / rolls;
    if (!Number.isInteger(lookUpsInWord) || count > MOST_ENTRIES || rolls * mostSkipped > MOST_EXTRA_TURNS)
      continue;
    const entries = layout.reserve(2 * count);
    const turns = batch.countsTurns ? layout.reserve(count) : NOWHERE;
    return {
      name: "playMultiRolls",
      configuration: { configureMultiRolls: { entries, turns, range, lookUpsInWord, start, last: goal } },
      playerBytes: 0,
      iterationsPerSlice: iterationsIn(table),
      write(buffer) {
        const single = singleRolls(input, rows);
        let made = single;
        for (let length = 1; length < rolls; length++)
          made = withOneMoreRoll(made, single, single.rows.length / rows);
        const written = new Uint16Array(buffer, entries, count);
        for (let entry = 0; entry < count; entry++) written[entry] = made.rows[entry] * range;
        if (batch.countsTurns) new Int8Array(buffer, turns, count).set(made.extraTurns);
      },
      visits: visitsOf(input, rows, rolls, count),
    };
  }
  return undefined;
}

/** Splits the counts of `count` entries, of so many `rolls` each, into those of single rolls. */
function visitsOf(input: KernelInput, rows: number, rolls: number, count: number): VisitPlan {
  const { table, batch } = input;
  return {
    counts: 2 * count,
    add(counts, counter) {
      const single = singleRolls(input, rows).rows;
      const ways = single.length / rows;
      const totals = new Float64Array(single.length);
      const range = count / rows;
      for (let at = 0; at < 2 * count; at++) {
        if (counts[at] === 0) continue;
        let row = Math.floor((at % count) / range);
        let unit = range / ways;
        for (let left = at < count ? rolls : batch.maxRolls % rolls; left > 0; left--, unit /= ways) {
          const entry = row * ways + (Math.floor(at / unit) % ways);
          totals[entry] += counts[at];
          row = single[entry];
        }
      }
      for (const [way, roll] of rollsByDraws(table.dice).entries()) {
        for (let field = 0; field < table.goal; field++)
          counter.addSteps(table.entry(field, roll), totals[field * ways + way]);
      }
    },
  };
}

function emptyOutcomes(count: number): Outcomes {
  return { rows: new Uint16Array(count), extraTurns: new Int8Array(count) };
}

/** Appends one roll to every entry, as its lowest digit. */
function withOneMoreRoll(outcomes: Outcomes, single: Outcomes, ways: number): Outcomes {
  const { rows, extraTurns } = emptyOutcomes(outcomes.rows.length * ways);
  for (let entry = 0, at = 0; entry < outcomes.rows.length; entry++) {
    for (let way = outcomes.rows[entry] * ways, end = way + ways; way < end; way++, at++) {
      rows[at] = single.rows[way];
      extraTurns[at] = outcomes.extraTurns[entry] + single.extraTurns[way];
    }
  }
  return { rows, extraTurns };
}

function singleRolls({ table, traits }: KernelInput, rowCount: number): Outcomes {
  const rolls = rollsByDraws(table.dice);
  const stuckRow = rowCount - 1;
  const outcomes = emptyOutcomes(rowCount * rolls.length);
  for (let row = 0, at = 0; row < rowCount; row++) {
    for (const roll of rolls) {
      if (row < table.goal) {
        const { to, turnsToMiss, again } = cardlessMove(table, row, roll) as Move;
        outcomes.rows[at] = traits[to] & (STUCK | WAITS) ? stuckRow : to;
        outcomes.extraTurns[at] = turnsToMiss - Number(again);
      } else outcomes.rows[at] = row === stuckRow ? row : Math.min(row + 1, stuckRow - 1);
      at++;
    }
  }
  return outcomes;
}
