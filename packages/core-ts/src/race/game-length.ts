const PERCENTILES = [1, 5, 10, 25, 50, 75, 90, 95, 99] as const;

/** The least length within which at least that percentage of the games that end have ended. */
export type Percentiles = Record<(typeof PERCENTILES)[number], number>;

/** A length in turns or in rounds. The statistics are of the games that end, and null where there are too few. */
export interface GameLength {
  mean: number | null;
  stdDev: number | null;
  median: number | null;
  percentiles: Percentiles | null;
  /** The share of the games that do not end. */
  endless: number;
}

/** Lengths in rising order, each with a number of games or a chance. */
export type Histogram = [length: number, weight: number][];

export function totalOf(histogram: Histogram): number {
  return histogram.reduce((sum, [, weight]) => sum + weight, 0);
}

export function meanOf(histogram: Histogram): number {
  return histogram.reduce((sum, [length, weight]) => sum + length * weight, 0) / totalOf(histogram);
}

export function percentilesBy(lengthAt: (percent: number) => number): Percentiles {
  return Object.fromEntries(PERCENTILES.map((percent) => [percent, lengthAt(percent)])) as Percentiles;
}

/** The round in which the first of several players finishes, from one player's chance of each number of turns. */
export function firstToFinish(turns: Histogram, total: number, players: number): Histogram {
  let playing = total;
  return turns
    .map(([length, weight]): [number, number] => {
      const allPlay = (playing / total) ** players;
      const someoneFinishes = -Math.expm1(players * Math.log1p(-Math.min(weight / playing, 1)));
      playing -= weight;
      return [length, allPlay * someoneFinishes];
    })
    .filter(([, chance]) => chance > 0);
}

/** The rounds of whole games, from the turns of all their players added up. */
export function inRounds(turns: Histogram, players: number): Histogram {
  const rounds: Histogram = [];
  for (const [length, weight] of turns) {
    const round = Math.ceil(length / players);
    if (rounds.at(-1)?.[0] === round) rounds[rounds.length - 1][1] += weight;
    else rounds.push([round, weight]);
  }
  return rounds;
}

/** The parts of a simulation or a solution that tell how long games are. */
type Result = ({ games: number; histogram: Histogram } | { distribution: Histogram }) & {
  mean: number | null;
  median: number | null;
  turns?: GameLength | null;
  rounds?: GameLength;
  winBySeat?: number[];
  turnTotals?: { players: number; histogram: Histogram };
};

export interface LeadingLength {
  unit: "round" | "turn" | "roll";
  players: number;
  mean: number | null;
  median: number | null;
  /** The weights add up to `total` if every game ends. */
  histogram: Histogram;
  total: number;
}

/** The length that people ask for: the rounds of several players, or else one player's turns, which may be rolls. */
export function leadingLength(result: Result): LeadingLength {
  const [rolls, total] = "histogram" in result ? [result.histogram, result.games] : [result.distribution, 1];
  const { turns, rounds, winBySeat = [], turnTotals } = result;
  const players = Math.max(winBySeat.length, 1);
  const histogram = turnTotals?.histogram ?? rolls;
  if (!rounds || players === 1) {
    const { mean = null, median = null } = (turnTotals && turns) || result;
    return { unit: turnTotals ? "turn" : "roll", players, mean, median, histogram, total };
  }
  const length = { unit: "round", players, mean: rounds.mean, median: rounds.median } as const;
  if (turns === null) return { ...length, histogram: inRounds(histogram, players), total };
  return { ...length, histogram: firstToFinish(histogram, total, players), total: 1 };
}
