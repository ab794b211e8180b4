// Turns, effects and meetings as the rules word them, on a board's definition, sharing no code with Korak.
// A game is { players: [{ field, cards, miss }], seat, again }, and is never changed in place.

export function newGame(board, players) {
  const player = { field: board.start ?? 0, cards: [], miss: 0 };
  return { players: new Array(players).fill(player), seat: 0, again: false };
}

const fieldOf = (board, at) => board.fields?.[at] ?? {};
const listOf = (names = []) => [names].flat();
const othersOn = ({ players, seat }, field) => players.filter((it, at) => at !== seat && it.field === field);
const isHeld = (board, game, field) => fieldOf(board, field).hold && othersOn(game, field).length === 0;
const passTurn = (game, players) => ({ players, seat: (game.seat + 1) % players.length, again: false });

/** The game after the mover has missed this turn, or undefined if they roll. */
export function afterMissing(board, game) {
  const mover = game.players[game.seat];
  if (game.again || (mover.miss === 0 && !isHeld(board, game, mover.field))) return undefined;
  return passTurn(game, game.players.with(game.seat, { ...mover, miss: Math.max(mover.miss - 1, 0) }));
}

/** `draw(list, isChoice)` picks a place among cards or options. `hear` is told of landings, failed checks and meetings. */
export function afterRoll(board, game, roll, draw, hear = () => {}) {
  const { size, start = 0, overshoot = "stay", chainArrows = true, againOn = [], occupied = "share" } = board;
  const goal = size - 1;
  const origin = game.players[game.seat].field;
  let { field, cards, miss } = game.players[game.seat];
  let [again, bounced, sent] = [againOn.includes(roll), false, 0];

  function landOn(target) {
    field = target;
    hear("landings", field);
    act(fieldOf(board, field));
  }

  function go(by) {
    for (let passed = field + 1; passed < Math.min(field + by, goal); passed++)
      if (fieldOf(board, passed).stop) return landOn(passed);
    if (field + by <= goal) return landOn(by < 0 ? Math.max(field + by, start) : field + by);
    bounced ||= overshoot === "bounce";
    if (overshoot !== "stay") landOn(overshoot === "win" ? goal : Math.max(2 * goal - field - by, start));
  }

  function act(effect) {
    cards = [...cards, ...listOf(effect.gain)].sort();
    cards = cards.filter((skill, at, all) => at - all.indexOf(skill) < (board.handLimit ?? Infinity));
    const left = [...cards];
    if (!listOf(effect.need).every((skill) => left.includes(skill) && left.splice(left.indexOf(skill), 1))) {
      hear("failedChecks", field);
      if (effect.else) return act(effect.else);
      [field, again] = [start, false];
      return;
    }
    cards = left;
    miss += effect.skip ?? 0;
    again ||= effect.again === true;
    const deck = typeof effect.chance === "string" ? board.decks[effect.chance] : effect.chance;
    if (deck) return act(deck[draw(deck, false)]);
    if (effect.choose) return act(effect.choose[draw(effect.choose, true)]);
    if ((effect.arrow ?? effect.move) === undefined || (sent++ > 0 && !chainArrows)) return;
    if (effect.arrow !== undefined) landOn(effect.arrow);
    else go(effect.move !== "repeat" ? effect.move : bounced ? -Math.abs(roll) : roll);
  }

  const { onRoll = {}, leaveOn = [roll] } = fieldOf(board, origin);
  if (onRoll[roll]) act(onRoll[roll]);
  else if (roll !== 0 && leaveOn.includes(roll)) go(roll);
  if (field === goal) return { ...game, winner: game.seat };

  let { players } = game;
  const met = field === origin || fieldOf(board, field).hold ? [] : othersOn(game, field);
  if (met.length > 0 && occupied === "block") {
    hear("meetings", field);
    [field, miss, again] = [origin, 0, false];
  } else if (occupied === "swap" || (occupied === "bump" && field !== start)) {
    if (met.length > 0) hear("meetings", field);
    const to = occupied === "swap" ? origin : start;
    players = players.map((it) => (met.includes(it) ? { ...it, field: to, miss: 0 } : it));
  }
  players = players.with(game.seat, { field, cards, miss });
  const isFree = again && miss === 0 && !isHeld(board, { ...game, players }, field);
  return isFree ? { ...game, players, again } : passTurn(game, players);
}

export const naiveWeight = (weight) =>
  String(weight)
    .split("/")
    .reduce((above, below) => above / below) * 1;

/** Each way that the dice can fall, as [roll, chance]. Dice to choose from are picked evenly. */
export function naiveRolls(dice = "1d6") {
  if (dice.choose)
    return dice.choose.flatMap((it) =>
      naiveRolls(it).map(([roll, chance]) => [roll, chance / dice.choose.length]),
    );
  if (typeof dice === "string") {
    const [count, sides] = dice.split("d").map(Number);
    const before = count === 1 ? [[0, 1]] : naiveRolls(`${count - 1}d${sides}`);
    return before.flatMap(([sum, chance]) =>
      Array.from({ length: sides }, (_, at) => [sum + at + 1, chance / sides]),
    );
  }
  const weights = dice.weights?.map(naiveWeight) ?? dice.faces.map(() => 1);
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.flatMap((weight, at) => (weight > 0 ? [[dice.faces?.[at] ?? at + 1, weight / total]] : []));
}

class NeedsCard {
  constructor(deck) {
    this.deck = deck;
  }
}

/** Every way that a roll can go, as [game, chance]. Undefined if there are very many. */
function waysOfRoll(board, game, roll) {
  const ways = [];
  const prefixes = [[[], 1]];
  for (const [cards, chance] of prefixes) {
    if (prefixes.length > 60) return undefined;
    let used = 0;
    const draw = (deck) => {
      if (used === cards.length) throw new NeedsCard(deck);
      return cards[used++];
    };
    try {
      ways.push([afterRoll(board, game, roll, draw), chance]);
    } catch (needed) {
      if (!(needed instanceof NeedsCard)) throw needed;
      const weights = needed.deck.map(({ weight = 1 }) => naiveWeight(weight));
      const total = weights.reduce((sum, weight) => sum + weight);
      prefixes.push(...weights.map((weight, card) => [[...cards, card], (chance * weight) / total]));
    }
  }
  return ways;
}

/** The reachable games with their moves, the start first, or undefined if there are too many. */
export function naiveGraph(board, players, rollChances, mostGames) {
  const keyOf = JSON.stringify;
  const games = [newGame(board, players)];
  const numbers = new Map([[keyOf(games[0]), 0]]);
  const numberOf = (game) => {
    if (!numbers.has(keyOf(game))) numbers.set(keyOf(game), games.push(game) - 1);
    return numbers.get(keyOf(game));
  };
  const graph = [];
  for (const game of games) {
    if (games.length > mostGames) return undefined;
    const missed = afterMissing(board, game);
    const moves = missed ? [{ to: numberOf(missed), chance: 1 }] : [];
    for (const [roll, rollChance] of missed ? [] : rollChances) {
      const ways = waysOfRoll(board, game, roll);
      if (!ways) return undefined;
      for (const [next, chance] of ways)
        moves.push({ to: next.winner === undefined ? numberOf(next) : "won", chance: chance * rollChance });
    }
    graph.push({ seat: game.seat, rolls: !missed, beginsRound: game.seat === 0 && !game.again, moves });
  }
  return graph;
}

/** The fewest rolls that win, or undefined. */
export function naiveFewestRolls(graph) {
  const fewest = graph.map(() => Infinity);
  for (let changed = true; changed; ) {
    changed = false;
    for (const [at, { rolls, moves }] of graph.entries()) {
      const best = Number(rolls) + Math.min(...moves.map(({ to }) => (to === "won" ? 0 : fewest[to])));
      if (best < fewest[at]) [fewest[at], changed] = [best, true];
    }
  }
  return Number.isFinite(fewest[0]) ? fewest[0] : undefined;
}

/**
 * Plays all chances forward. Each share carries its rolls, its rounds and their squares, summed over its games.
 * Undefined if games are still ending after `beats`.
 */
export function naiveOdds(graph, players, beats) {
  const fresh = () => graph.map(() => [0, 0, 0, 0]);
  const won = [0, 0, 0, 0];
  const winBySeat = new Array(players).fill(0);
  let shares = fresh().with(0, [1, 0, 0, 0]);
  let late = 0;
  for (let beat = 0; beat < beats; beat++) {
    const next = fresh();
    for (const [at, { seat, rolls, beginsRound, moves }] of graph.entries()) {
      const [share, rolled, rounds, squares] = shares[at];
      const round = Number(beginsRound);
      const after = [
        share,
        rolled + Number(rolls) * share,
        rounds + round * share,
        squares + round * (2 * rounds + share),
      ];
      for (const { to, chance } of share > 0 ? moves : []) {
        for (let sum = 0; sum < 4; sum++) (to === "won" ? won : next[to])[sum] += chance * after[sum];
        if (to === "won") winBySeat[seat] += chance * share;
        if (to === "won" && beat > beats * 0.75) late += chance * share;
      }
    }
    shares = next;
  }
  const [ends, rolls, rounds, squares] = [won[0], ...won.slice(1).map((sum) => sum / won[0])];
  return late > 1e-13 * ends
    ? undefined
    : { ends, rolls, rounds, variance: squares - rounds ** 2, winBySeat };
}
