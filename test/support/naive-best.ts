// Best play by plain value iteration, on the rules of naive-race.ts.
import { afterMissing, afterRoll, naiveRolls, naiveWeight, newGame } from "./naive-race.ts";

const SWEEPS = 2000;
const LONGEST_ROLL = 6;

/**
 * Every moment of a game, the start first, as { game, roll, draws, options }. An option is a list of [next, chance],
 * where `next` is a moment's number, or "won". Undefined if there are too many.
 */
export function naiveMoments(board, players, most) {
  const moments = [];
  const numbers = new Map();
  const numberOf = (moment) => {
    const key = JSON.stringify(moment);
    if (!numbers.has(key)) numbers.set(key, moments.push(moment) - 1);
    return numbers.get(key);
  };
  const pending = new Map();
  const after = (game, roll, draws) => {
    const left = [...draws];
    try {
      const next = afterRoll(board, game, roll, (list, isChoice) => {
        if (left.length === 0) throw { list, isChoice };
        return left.shift();
      });
      return next.winner === undefined ? numberOf({ game: next }) : "won";
    } catch (needed) {
      if (!needed.list) throw needed;
      const number = numberOf({ game, roll, draws });
      pending.set(number, needed);
      return number;
    }
  };
  numberOf({ game: newGame(board, players) });
  for (const [number, moment] of moments.entries()) {
    const { game, roll, draws } = moment;
    if (moments.length > most || draws?.length > LONGEST_ROLL) return undefined;
    if (draws) {
      const { list, isChoice } = pending.get(number);
      const weights = list.map(({ weight = 1 }) => naiveWeight(weight));
      const total = weights.reduce((sum, weight) => sum + weight);
      const ways = weights.map((weight, card) => [after(game, roll, [...draws, card]), weight / total]);
      moment.options = isChoice ? ways.map(([next]) => [[next, 1]]) : [ways];
    } else {
      const missed = afterMissing(board, game);
      const rollsOf = (dice) => naiveRolls(dice).map(([roll, chance]) => [after(game, roll, []), chance]);
      moment.options = missed
        ? [[[numberOf({ game: missed }), 1]]]
        : (board.dice?.choose ?? [board.dice]).map(rollsOf);
    }
  }
  return moments;
}

/** `update` gives a moment's value from those of its options. Undefined unless the start's has settled. */
function iterate(moments, { from, won, update }) {
  const values = moments.map(() => from);
  const optionsOf = (moment) =>
    moment.options.map((moves) => {
      let sum = 0;
      for (const move of moves) sum += move[1] * (move[0] === "won" ? won(moment) : values[move[0]]);
      return sum;
    });
  let earlier = from;
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    if (sweep === SWEEPS - 100) earlier = values[0];
    let change = 0;
    for (let at = moments.length - 1; at >= 0; at--) {
      const value = update(optionsOf(moments[at]), moments[at], sweep);
      change += Math.abs(value - values[at]);
      values[at] = value;
    }
    if (change < 1e-13 && sweep > 0) return { start: values[0], optionsOf };
  }
  return Math.abs(values[0] - earlier) < 1e-10 ? { start: values[0], optionsOf } : undefined;
}

const most = (values) => Math.max(...values);
const least = (values) => Math.min(...values);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

export const naiveFinishing = (moments) => iterate(moments, { from: 0, won: () => 1, update: most });

/** It comes down from above, since from below a stall that costs no turn would look best. */
export const naiveFewestTurns = (moments) =>
  iterate(moments, {
    from: 1e15,
    won: () => 0,
    update: (values, { game, draws }) => least(values) + (draws || game.again ? 0 : 1),
  });

/**
 * The first seat's. Later is worth less, which leaves nothing to a stall, and that discount fades out. Undefined if
 * it matters how fast.
 */
export function naiveLead(moments) {
  const [fast, slow] = [0.97, 0.985].map((fading) =>
    iterate(moments, {
      from: 0,
      won: ({ game }) => (game.seat === 0 ? 1 : -1),
      update: (values, { game }, sweep) => (1 - fading ** sweep) * (game.seat === 0 ? most : least)(values),
    }),
  );
  return Math.abs(fast?.start - slow?.start) < 1e-8 ? slow : undefined;
}

export const naiveAgainstRandom = (moments, seat) =>
  iterate(moments, {
    from: 0,
    won: ({ game }) => Number(game.seat === seat),
    update: (values, { game }) => (game.seat === seat ? most : mean)(values),
  });
