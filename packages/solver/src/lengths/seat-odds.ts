import { Budget, formatCount, type LengthChance, sumOf, type Work, winChances } from "@korak/core-ts";
import { beyondSolver } from "../limits.ts";
import { type Bin, binsOf, type Lengths } from "./distribution.ts";

const MOST_OPERATIONS = 2e10;
const TERMS_PER_BATCH = 2 ** 21;
const NEGLIGIBLE = 1e-18;

/** Each seat's chance of winning. They add up to less than 1 if it can happen that nobody finishes. */
export function* seatOdds(lengths: Lengths, players: number): Work<number[]> {
  const budget = new Budget(MOST_OPERATIONS);
  const wins = new Array<number>(players).fill(0);
  const batch: LengthChance[] = [];
  const addBatch = () => {
    for (const [seat, chance] of winChances(batch.splice(0), players).entries()) wins[seat] += chance;
  };
  let finished = 0;
  for (const bin of binsOf(lengths)) {
    const atLeast = 1 - finished;
    if (atLeast <= 0 || atLeast ** players < NEGLIGIBLE) break;
    if (bin.chance === 0) continue;
    finished += bin.chance;
    if (bin.rolls > 1) addBin(wins, bin, atLeast);
    else batch.push({ chance: bin.chance, longer: Math.max(1 - finished, 0) });
    if (batch.length * (players + 64) >= TERMS_PER_BATCH) addBatch();
    if (budget.spend((players + 64) * (bin.pattern?.length ?? 1))) yield finished;
    if (budget.exhausted) {
      const limit = `the solver's limit of ${formatCount(MOST_OPERATIONS)} operations`;
      throw beyondSolver(`the odds of ${formatCount(players)} players on this board are past ${limit}`);
    }
  }
  addBatch();
  return wins;
}

/**
 * Someone wins in a bin unless all outlast it. Within it a player's hazard repeats with the pattern, so
 * the seats share that chance as they share one period. Logarithms keep hazards that 1 − h would round away.
 */
function addBin(wins: number[], { rolls, chance, pattern = [chance / rolls] }: Bin, atLeast: number) {
  const players = wins.length;
  const hazardOf = (finishing: number, playing: number) =>
    -Math.log1p(-Math.min(finishing / Math.abs(playing), 1 - Number.EPSILON));
  let playing = atLeast;
  const shape = pattern.map((finishing) => {
    playing -= finishing;
    return hazardOf(finishing, playing + finishing);
  });
  const hazard = hazardOf(chance, atLeast);
  const perPeriod = hazard * (pattern.length / rolls);
  if (perPeriod === 0) return;
  const scale = perPeriod / sumOf(shape);
  let reached = (atLeast ** players * Math.expm1(-players * hazard)) / Math.expm1(-players * perPeriod);
  for (const rollHazard of shape) {
    if (rollHazard === 0) continue;
    const outlasts = Math.exp(-rollHazard * scale);
    const finishes = -Math.expm1(-rollHazard * scale);
    for (let seat = 0; seat < players; seat++, reached *= outlasts) wins[seat] += reached * finishes;
  }
}
