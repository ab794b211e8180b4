import { abridged, type ErrorDetails, formatCount, InputError, LimitError, quote } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { DiceDefinition } from "./definition.ts";
import { Lottery } from "./lottery.ts";

/** A random word serves as many whole rolls as fit in this range, so under 1 word in 256 is rejected. */
const BATCH_RANGE = 2 ** 24;
const MOST_ROLLS_PER_WORD = 24;
const LISTED_ROLLS = 12;
const AT_DICE = { path: ["dice"] };

/** One die that is not numbered 1, 2, … with equal chances. */
interface CustomDie {
  readonly faces: readonly number[];
  readonly lottery: Lottery;
}

/** The dice of a board. A roll is the sum of `count` draws; a draw picks one of `tickets` equal tickets. */
export class Dice {
  /** The dice in their plainest spelling. */
  readonly definition: DiceDefinition;
  readonly count: number = 1;
  readonly tickets: number;
  readonly custom: CustomDie | undefined;
  /** Every roll that can come up, in rising order. */
  readonly rolls: readonly number[];
  readonly rollsPerWord: number;
  readonly drawsPerWord: number;
  /** `tickets ** drawsPerWord`: the number of equally likely outcomes of one random word. */
  readonly wordRange: number;
  private readonly customRolls: ReadonlySet<number> | undefined;

  constructor(definition: DiceDefinition) {
    if (typeof definition === "string") {
      [this.count, this.tickets] = parseFairDice(definition);
      this.definition = `${this.count}d${this.tickets}`;
      const length = this.count * (this.tickets - 1) + 1;
      this.rolls = Array.from({ length }, (_, above) => this.count + above);
    } else {
      const { faces, lottery } = "faces" in definition ? listedDie(definition) : loadedDie(definition);
      this.custom = { faces, lottery };
      this.definition = "faces" in definition ? { faces } : { weights: lottery.weights };
      this.tickets = lottery.tickets;
      this.customRolls = new Set(faces.filter((_, at) => lottery.weights[at] > 0));
      this.rolls = [...this.customRolls].sort((a, b) => a - b);
    }
    let fitting = 0;
    while (fitting < MOST_ROLLS_PER_WORD && this.tickets ** (this.count * (fitting + 1)) <= BATCH_RANGE)
      fitting++;
    this.rollsPerWord = Math.max(fitting, 1);
    this.drawsPerWord = Math.max(fitting * this.count, 1);
    this.wordRange = 1;
    for (let draw = 0; draw < this.drawsPerWord; draw++) this.wordRange *= this.tickets;
  }

  /** The face that a ticket shows. */
  faceOf(ticket: number): number {
    return this.custom ? this.custom.faces[this.custom.lottery.outcomeOf(ticket)] : ticket + 1;
  }

  /** The chance of each of `rolls`. */
  probabilities(): number[] {
    const { custom, tickets } = this;
    if (custom) {
      const held = new Map<number, number>();
      for (const [at, face] of custom.faces.entries())
        held.set(face, (held.get(face) ?? 0) + custom.lottery.weights[at]);
      return this.rolls.map((roll) => (held.get(roll) as number) / tickets);
    }
    let chances = [1];
    for (let die = 0; die < this.count; die++) {
      // A sliding sum over the rising half, mirrored: the falling half would lose its tail to rounding.
      const sums = new Array<number>(chances.length + tickets - 1).fill(0);
      for (let at = 0, window = 0; at <= (sums.length - 1) / 2; at++) {
        window += (chances[at] ?? 0) - (at >= tickets ? chances[at - tickets] : 0);
        sums[at] = sums[sums.length - 1 - at] = window / tickets;
      }
      chances = sums;
    }
    return chances;
  }

  /** `owner` begins the message, where the roll is part of a board. */
  requireRoll(roll: number, owner = "", where: ErrorDetails = {}): void {
    const { rolls, custom } = this;
    const [least, most] = [rolls[0], rolls[rolls.length - 1]];
    const inRange = Number.isInteger(roll) && roll >= least && roll <= most;
    if (inRange && (this.customRolls?.has(roll) ?? true)) return;
    const listed = abridged(rolls, LISTED_ROLLS).join(", ");
    const gap = custom?.faces.includes(roll) ? "its weight is 0" : `its faces are ${listed}`;
    const reason = inRange ? gap : `rolls run from ${least} to ${most}`;
    throw new InputError(`${owner}${this} cannot show a roll of ${quote(roll)}: ${reason}`, where);
  }

  toString(): string {
    const { definition } = this;
    return typeof definition === "string" ? definition : "faces" in definition ? "the die" : "the loaded die";
  }
}

function parseFairDice(text: string): [count: number, faces: number] {
  const parts = /^(\d*)d(\d+)$/i.exec(text.trim());
  const [count, faces] = parts ? [Number(parts[1] || 1), Number(parts[2])] : [0, 0];
  if (count < 1 || faces < 1) {
    throw new InputError(
      `${quote(text)} is not dice: write their number and faces, such as "1d6" or "2d6"`,
      AT_DICE,
    );
  }
  if (count > LIMITS.diceCount || count * faces > LIMITS.roll) {
    const limits = `${formatCount(LIMITS.diceCount)} dice and a roll of ${formatCount(LIMITS.roll)}`;
    throw new LimitError(`${quote(text)} is past the limit of ${limits}`, AT_DICE);
  }
  return [count, faces];
}

function loadedDie({ weights }: { weights: readonly number[] }): CustomDie {
  if (!weights.some((weight) => weight > 0))
    throw new InputError("a loaded die needs a weight above 0", AT_DICE);
  if (weights.length > LIMITS.roll) {
    throw new LimitError(`the loaded die is past the limit of ${formatCount(LIMITS.roll)} faces`, AT_DICE);
  }
  return { faces: weights.map((_, at) => at + 1), lottery: new Lottery(weights, AT_DICE) };
}

function listedDie({ faces }: { faces: readonly number[] }): CustomDie {
  if (faces.length === 0) throw new InputError("a die needs at least one face", AT_DICE);
  if (faces.length > LIMITS.roll || faces.some((face) => Math.abs(face) > LIMITS.roll)) {
    const limit = formatCount(LIMITS.roll);
    throw new LimitError(`the die is past the limit of ${limit} faces, or of a roll of ±${limit}`, AT_DICE);
  }
  // Adding 0 turns −0 into 0.
  return {
    faces: faces.map((face) => face + 0),
    lottery: new Lottery(
      faces.map(() => 1),
      AT_DICE,
    ),
  };
}
