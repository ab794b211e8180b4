/** The chance that one player finishes in exactly `rolls`, and that they need more or never finish. */
export interface LengthChance {
  chance: number;
  longer: number;
}

const NEGLIGIBLE = 1e-18;

/**
 * Each seat's chance of winning, from one player's game lengths in rising order. Players never affect
 * each other, so a seat wins in round t when it finishes then, the seats before it need more than t
 * rolls, and the seats after it need t or more.
 */
export function winChances(lengths: Iterable<LengthChance>, players: number): number[] {
  const wins = new Array<number>(players).fill(0);
  for (const { chance, longer } of lengths) {
    const atLeast = longer + chance;
    const othersStillPlay = atLeast ** (players - 1);
    if (othersStillPlay * atLeast < NEGLIGIBLE) break;
    let term = chance * othersStillPlay;
    for (let seat = 0; seat < players && term > NEGLIGIBLE / players; seat++, term *= longer / atLeast) {
      wins[seat] += term;
    }
  }
  return wins;
}

/**
 * The variance that one sampled game adds to each of `winChances` (the delta method); divide it by the
 * number of games. A game of a given length raises that length's `chance` and every shorter one's `longer`.
 */
export function winChanceVariances(lengths: readonly LengthChance[], players: number): number[] {
  const cutoff = lengths.findIndex(({ chance, longer }) => (chance + longer) ** players < NEGLIGIBLE);
  const relevant = cutoff < 0 ? lengths : lengths.slice(0, cutoff);
  return Array.from({ length: players }, (_, before) => {
    const after = players - 1 - before;
    let throughShorter = 0;
    let mean = 0;
    let meanSquare = 0;
    const weigh = (influence: number, share: number) => {
      mean += share * influence;
      meanSquare += share * influence ** 2;
    };
    for (const { chance, longer } of relevant) {
      const atLeast = longer + chance;
      const othersAreSlower = longer ** before * atLeast ** after;
      const throughLaterSeats = (chance * after * othersAreSlower) / atLeast;
      weigh(throughShorter + othersAreSlower + throughLaterSeats, chance);
      throughShorter += throughLaterSeats + (longer > 0 ? (chance * before * othersAreSlower) / longer : 0);
    }
    weigh(throughShorter, relevant.at(-1)?.longer ?? 1);
    return Math.max(meanSquare - mean ** 2, 0);
  });
}
