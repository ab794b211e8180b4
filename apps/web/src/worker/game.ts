// A race that is played roll by roll, in words.
import {
  type Cards,
  countOf,
  type Draws,
  playTurn,
  type RaceBoard,
  RaceGame,
  rollerOf,
  type Turn,
  tellOptions,
  tellTurn,
} from "@korak/library/browser";

export interface GameSoFar {
  players: number;
  rolls: number[];
  /** The chance cards and the picks, or the seed to draw the cards by. */
  cards: number[] | number;
  /** With a seed: by a roll's place, the options that were picked in it, from 1. */
  picks?: (number[] | undefined)[];
}

/** A roll that waits for the player to pick an option. */
interface Choice {
  roll: number;
  field: number;
  label: string | undefined;
  /** The hand by now, with what this roll has gained and spent. */
  cards: Cards;
  options: { name: string; does: string }[];
  /** In this roll so far: the cards and the picks, and the picks alone. */
  draws: number[];
  picks: number[];
}

type DrawFunction = Extract<Draws, (...args: never) => unknown>;

/** On a long track, a trial succeeds once a player is so many `fields` further on. */
const TRIALS = { games: 20, rolls: 2000, fields: 200 };

function drawsOf(cards: GameSoFar["cards"]): DrawFunction {
  let drawn = 0;
  if (Array.isArray(cards)) return () => cards[drawn++];
  // A deck is a loaded die.
  return (deck) => rollerOf({ weights: deck.map((it) => it.weight) }, cards + drawn++).roll();
}

/** Whether anybody gets on in trial games from here. No field alone tells of missing cards or players in the way. */
export function mayGoOn(board: RaceBoard, soFar: GameSoFar): boolean {
  for (let seed = 0; seed < TRIALS.games; seed++) {
    const { game } = replay(board, soFar);
    const [dice, draws] = [rollerOf(board.dice.definition, seed), drawsOf(seed * 1e6)];
    const target = Math.min(Math.max(...game.players.map((it) => it.field)) + TRIALS.fields, board.last);
    if (game.winner !== null) return true;
    for (let roll = 0; roll < TRIALS.rolls && !game.stuck; roll++)
      if (game.play(dice.roll(), draws).to >= target) return true;
  }
  return false;
}

/** Plays the next roll. If that comes to a choice that `picks` do not settle, the game stays as it was. */
function playOrAsk(
  board: RaceBoard,
  game: RaceGame,
  roll: number,
  draw: DrawFunction,
  picks: number[],
): Turn | Choice {
  const [draws, made]: number[][] = [[], []];
  let open: { field: number; cards: Cards; labels: (string | undefined)[] } | undefined;
  try {
    return game.play(roll, (list, where) => {
      const place = where.isChoice ? picks[made.length] : Number(draw(list, where));
      // An edit may have taken away the option that was picked.
      if (!(place <= list.length)) open = { ...where, labels: list.map(({ label }) => label) };
      if (open) return undefined;
      if (where.isChoice) made.push(place);
      draws.push(place);
      return place;
    });
  } catch (error) {
    if (!open) throw error;
  }
  // Only a roll that is played to its end tells what its options do.
  const [known, guess, mover] = [[...draws], drawsOf(0), game.players[game.next]];
  const trial = playTurn(
    board,
    mover.field,
    roll,
    mover.cards,
    (list, where) => known.shift() ?? guess(list, where),
  );
  const { field, cards, labels } = open;
  const options = tellOptions(board, trial)[draws.length].map((does, at) => ({
    name: labels[at] || `Option ${at + 1}`,
    does,
  }));
  return { roll, field, label: board.fields[field].label, cards, options, draws, picks: made };
}

/** After an edit the game may end before its rolls do. */
export function replay(board: RaceBoard, { players, rolls, cards, picks = [] }: GameSoFar) {
  const [game, draws] = [new RaceGame(board, players), drawsOf(cards)];
  const isHeld = (field: number) =>
    board.fields[field].hold && game.players.filter((it) => it.field === field).length === 1;
  const turnsBegun = () => (game.round - 1) * players + game.next;

  /** The game passes over those who miss their turn. */
  const tellMissed = (since: number) =>
    game.players.map(({ field }, seat) => {
      const turnsOf = (begun: number) => Math.ceil((begun - seat) / players);
      const missed = turnsOf(turnsBegun()) - turnsOf(since + 1);
      if (missed < 1 || game.winner !== null) return "";
      const why = isHeld(field) ? `is held on ${field}, and ` : "";
      return ` Player ${seat + 1} ${why}misses ${missed > 1 ? countOf(missed, "turn") : "a turn"}.`;
    });

  const [told, drawn]: [string[], number[]] = [[], []];
  let mover = 0;
  let choice: Choice | undefined;
  for (const [at, roll] of rolls.entries()) {
    if (game.winner !== null || game.stuck) break;
    const [round, since] = [game.round, turnsBegun()];
    mover = game.next;
    const turn = Array.isArray(cards)
      ? game.play(roll, draws)
      : playOrAsk(board, game, roll, draws, picks[at] ?? []);
    if ("options" in turn) {
      choice = turn;
      break;
    }
    const { move, events } = tellTurn(board, turn);
    const missed = tellMissed(since).join("");
    told.push(
      `Round ${round}. Player ${mover + 1} rolls ${roll}: ${move}${events && `, ${events}`}.${missed}`,
    );
    for (const card of turn.draws) drawn.push(card);
  }

  const seats = game.players.map(({ field, cards, turnsToMiss }) => ({
    field,
    cards,
    turnsToMiss,
    isHeld: isHeld(field),
  }));
  const cannotMove = ({ field }: { field: number }) =>
    board.fields[field].hold
      ? isHeld(field)
      : board.dice.rolls.every((roll) => playTurn(board, field, roll, {}, drawsOf(0)).landings.length === 0);
  const isStuck = game.winner === null && seats.every(cannotMove);
  return { game, seats, told, drawn, mover, isStuck, choice };
}
