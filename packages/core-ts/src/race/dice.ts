import { formatCount, InputError, LimitError, quote } from "../errors.ts";
import { greatestCommonDivisor } from "../integers.ts";
import { LIMITS } from "../limits.ts";
import { multiplyHigh, RandomStream, WORD } from "../random.ts";
import type { DiceDefinition } from "./definition.ts";

/** A random word serves as many whole rolls as fit in this range, so under 1 word in 256 is rejected. */
const BATCH_RANGE = 2 ** 24;
const MOST_ROLLS_PER_WORD = 24;
const AT_DICE = { path: ["dice"] };

/** The dice of a board. A roll is the sum of `count` draws; a draw picks one of `tickets` equal tickets. */
export class Dice {
  /** The dice in their plainest spelling. */
  readonly definition: DiceDefinition;
  readonly count: number;
  readonly faces: number;
  readonly tickets: number;
  /** For a loaded die, how many tickets show each face or a lower one. */
  readonly ticketsUpTo: readonly number[] | undefined;
  /** Every roll that can come up, in rising order. */
  readonly rolls: readonly number[];
  readonly rollsPerWord: number;
  readonly drawsPerWord: number;
  /** `tickets ** drawsPerWord`: the number of equally likely meanings of one word. */
  readonly wordRange: number;

  constructor(definition: DiceDefinition) {
    if (typeof definition === "string") {
      [this.count, this.faces] = parseFairDice(definition);
      this.definition = `${this.count}d${this.faces}`;
      this.tickets = this.faces;
      this.rolls = Array.from(
        { length: this.count * (this.faces - 1) + 1 },
        (_, above) => this.count + above,
      );
    } else {
      const weights = wholeWeights(definition.weights);
      let total = 0;
      this.definition = { weights };
      this.count = 1;
      this.faces = weights.length;
      this.ticketsUpTo = weights.map((weight) => {
        total += weight;
        return total;
      });
      this.tickets = total;
      this.rolls = weights.flatMap((weight, face) => (weight > 0 ? [face + 1] : []));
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
    const upTo = this.ticketsUpTo;
    if (!upTo) return ticket + 1;
    let low = 0;
    for (let high = upTo.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (ticket < upTo[middle]) high = middle;
      else low = middle + 1;
    }
    return low + 1;
  }

  /** The chance of each of `rolls`. */
  probabilities(): number[] {
    const { definition, rolls, faces } = this;
    if (typeof definition !== "string")
      return rolls.map((roll) => definition.weights[roll - 1] / this.tickets);
    let chances = [1];
    for (let die = 0; die < this.count; die++) {
      // A sliding sum over the rising half, mirrored: the falling half would lose its tail to rounding.
      const sums = new Array<number>(chances.length + faces - 1).fill(0);
      for (let at = 0, window = 0; at <= (sums.length - 1) / 2; at++) {
        window += (chances[at] ?? 0) - (at >= faces ? chances[at - faces] : 0);
        sums[at] = sums[sums.length - 1 - at] = window / faces;
      }
      chances = sums;
    }
    return chances;
  }

  requireRoll(roll: number): void {
    const { definition, rolls } = this;
    const [least, most] = [rolls[0], rolls[rolls.length - 1]];
    const inRange = Number.isInteger(roll) && roll >= least && roll <= most;
    if (inRange && (typeof definition === "string" || definition.weights[roll - 1] > 0)) return;
    const reason = inRange ? "its weight is 0" : `rolls run from ${least} to ${most}`;
    throw new InputError(`${this} cannot show a roll of ${quote(roll)}: ${reason}`);
  }

  toString(): string {
    return typeof this.definition === "string" ? this.definition : "the loaded die";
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

/** The smallest whole numbers in exactly the proportions of the weights as written in decimal. */
function wholeWeights(weights: readonly number[]): number[] {
  if (!weights.some((weight) => weight > 0))
    throw new InputError("a loaded die needs a weight above 0", AT_DICE);
  if (weights.length > LIMITS.roll) {
    throw new LimitError(`the loaded die is past the limit of ${formatCount(LIMITS.roll)} faces`, AT_DICE);
  }
  const decimals = weights.map((weight) => {
    const [mantissa, exponent] = weight.toExponential().split("e");
    const digits = mantissa.replace(".", "");
    return { digits: BigInt(digits), power: Number(exponent) - digits.length };
  });
  const leastPower = decimals.reduce((least, { power }) => Math.min(least, power), Infinity);
  const scaled = decimals.map(({ digits, power }) => digits * 10n ** BigInt(power - leastPower));
  const divisor = scaled.reduce(greatestCommonDivisor);
  const whole = scaled.map((weight) => Number(weight / divisor));
  if (whole.reduce((sum, weight) => sum + weight) >= WORD) {
    throw new LimitError(
      `as whole numbers the weights add up past the limit of ${formatCount(WORD - 1)}; round them to fewer digits`,
      AT_DICE,
    );
  }
  return whole;
}

/**
 * The rolls of one game. A fair word is read as a fraction whose first digits in base `tickets` are the
 * draws (Brackett-Rozinsky and Lemire's batched method), so there is no bias at all.
 */
export class DiceRoller {
  private readonly dice: Dice;
  private readonly seed: number;
  private readonly random: RandomStream;
  private fraction = 0;
  private drawsLeft = 0;

  constructor(dice: Dice, seed: number) {
    this.dice = dice;
    this.seed = seed;
    this.random = new RandomStream(seed);
  }

  startGame(game: number): void {
    this.random.restart(this.seed, game);
    this.drawsLeft = 0;
  }

  roll(): number {
    const dice = this.dice;
    let roll = 0;
    for (let die = 0; die < dice.count; die++) {
      if (this.drawsLeft === 0) {
        this.fraction = this.random.nextFairWord(dice.wordRange) | 0;
        this.drawsLeft = dice.drawsPerWord;
      }
      roll += dice.faceOf(multiplyHigh(this.fraction >>> 0, dice.tickets) >>> 0);
      this.fraction = Math.imul(this.fraction, dice.tickets);
      this.drawsLeft--;
    }
    return roll;
  }
}
