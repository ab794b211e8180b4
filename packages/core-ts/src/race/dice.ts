import {
  abridged,
  countOf,
  type ErrorDetails,
  formatCount,
  InputError,
  LimitError,
  type Path,
  quote,
} from "../errors.ts";
import { leastCommonMultiple } from "../integers.ts";
import { LIMITS } from "../limits.ts";
import { WORD } from "../random.ts";
import type { DiceDefinition, RolledDiceDefinition, Weight } from "./definition.ts";
import { Lottery, valueOfWeight } from "./lottery.ts";

/** A random word serves as many whole rolls as fit in this range, so under 1 word in 256 is rejected. */
const BATCH_RANGE = 2 ** 24;
const MOST_ROLLS_PER_WORD = 24;
const LISTED_ROLLS = 12;
const MOST_OPTIONS = 100;

/** One die that is not numbered 1, 2, … with equal chances. */
interface CustomDie {
  readonly faces: readonly number[];
  readonly lottery: Lottery;
}

/**
 * The dice of a board. A roll is the sum of `count` draws; a draw picks one of `tickets` equal tickets. Dice that a
 * player picks at random roll as one loaded die, so only best play needs their `options`.
 */
export class Dice {
  /** The dice in their plainest spelling. */
  readonly definition: DiceDefinition;
  /** The dice that the player picks from. Empty if there is no choice. */
  readonly options: readonly Dice[] = [];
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

  constructor(definition: DiceDefinition, path: Path = ["dice"]) {
    if (typeof definition === "string") {
      [this.count, this.tickets] = parseFairDice(definition, { path });
      this.definition = `${this.count}d${this.tickets}`;
      const length = this.count * (this.tickets - 1) + 1;
      this.rolls = Array.from({ length }, (_, above) => this.count + above);
    } else {
      if ("choose" in definition) {
        this.options = optionsOf(definition.choose, [...path, "choose"]);
        this.custom = mixedDie(this.options, { path });
        this.definition = { choose: this.options.map((it) => it.definition as RolledDiceDefinition) };
      } else {
        this.custom = customDie(definition, path);
        this.definition = plainestDie(definition, this.custom);
      }
      const { faces, lottery } = this.custom;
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
      const { isRounded, chances, weights } = custom.lottery;
      const held = new Map<number, number>();
      for (const [at, face] of custom.faces.entries())
        held.set(face, (held.get(face) ?? 0) + (isRounded ? chances : weights)[at]);
      return this.rolls.map((roll) => (held.get(roll) as number) / (isRounded ? 1 : tickets));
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
    const shown = `${this.options.length > 0 ? "their" : "its"} faces are ${listed}`;
    const gap = custom?.faces.includes(roll) ? "its weight is 0" : shown;
    const reason = inRange ? gap : `rolls run from ${least} to ${most}`;
    throw new InputError(`${owner}${this} cannot show a roll of ${quote(roll)}: ${reason}`, where);
  }

  /** Tells these dice from others in a choice: "d6", "2d6", "die of 0, 0, 5" or "die weighted 1, 1, 2". */
  get name(): string {
    const { definition, options } = this;
    const listed = (items: readonly Weight[]) => abridged(items, LISTED_ROLLS).join(", ");
    if (typeof definition === "string") return definition.replace(/^1d/, "d");
    if ("choose" in definition) return options.map(({ name }) => name).join(" or ");
    const faces = "faces" in definition ? ` of ${listed(definition.faces)}` : "";
    return `die${faces}${definition.weights ? ` weighted ${listed(definition.weights)}` : ""}`;
  }

  toString(): string {
    const { definition } = this;
    if (this.options.length > 0) return "the dice";
    return typeof definition === "string" ? definition : "faces" in definition ? "the die" : "the loaded die";
  }
}

function parseFairDice(text: string, where: ErrorDetails): [count: number, faces: number] {
  const parts = /^(\d*)d(\d+)$/i.exec(text.trim());
  const [count, faces] = parts ? [Number(parts[1] || 1), Number(parts[2])] : [0, 0];
  if (count < 1 || faces < 1) {
    throw new InputError(
      `${quote(text)} is not dice: write their number and faces, such as "1d6" or "2d6"`,
      where,
    );
  }
  if (count > LIMITS.diceCount || count * faces > LIMITS.roll) {
    const limits = `${formatCount(LIMITS.diceCount)} dice and a roll of ${formatCount(LIMITS.roll)}`;
    throw new LimitError(`${quote(text)} is past the limit of ${limits}`, where);
  }
  return [count, faces];
}

type DieDefinition = Exclude<RolledDiceDefinition, string>;

function customDie(definition: DieDefinition, path: Path): CustomDie {
  // Adding 0 turns −0 into 0.
  const faces =
    "faces" in definition
      ? definition.faces.map((face) => face + 0)
      : definition.weights.map((_, at) => at + 1);
  const { weights = faces.map(() => 1) } = definition;
  if ("faces" in definition && faces.length === 0)
    throw new InputError("a die needs at least one face", { path });
  if (weights.length !== faces.length) {
    throw new InputError(
      `"dice" has ${countOf(faces.length, "face")} but ${countOf(weights.length, "weight")}; give one weight for each face`,
      { path: [...path, "weights"] },
    );
  }
  if (!weights.some((weight) => valueOfWeight(weight) > 0))
    throw new InputError("a loaded die needs a weight above 0", { path });
  if (faces.length > LIMITS.roll || faces.some((face) => Math.abs(face) > LIMITS.roll)) {
    const limit = formatCount(LIMITS.roll);
    throw new LimitError(`the die is past the limit of ${limit} faces, or of a roll of ±${limit}`, { path });
  }
  return { faces, lottery: new Lottery(weights, { path }) };
}

function plainestDie(definition: DieDefinition, { faces, lottery }: CustomDie): DieDefinition {
  const weights = lottery.isRounded ? [...(definition.weights as Weight[])] : lottery.weights;
  if (!("faces" in definition)) return { weights };
  return weights.every((weight) => weight === 1) ? { faces } : { faces, weights };
}

function optionsOf(definitions: readonly RolledDiceDefinition[], path: Path): Dice[] {
  if (definitions.length === 0)
    throw new InputError('"choose" of "dice" is empty; list the dice to pick from, such as ["1d4", "1d6"]', {
      path,
    });
  if (definitions.length > MOST_OPTIONS)
    throw new LimitError(`"choose" of "dice" is past the limit of ${MOST_OPTIONS} options`, { path });
  return definitions.map((definition, at) => {
    const dice = new Dice(definition, [...path, at]);
    if (waysOf(dice) < WORD) return dice;
    throw new LimitError(
      `in a choice, ${dice} is past the limit of ${formatCount(WORD - 1)} ways to fall; use fewer dice`,
      { path: [...path, at] },
    );
  });
}

const waysOf = ({ tickets, count }: Dice) => tickets ** count;

/** The die that rolls as one of `options` does, picked evenly. */
function mixedDie(options: readonly Dice[], where: ErrorDetails): CustomDie {
  const common = leastCommonMultiple(options.map(waysOf));
  const isWhole = common < WORD && !options.some(({ custom }) => custom?.lottery.isRounded);
  const weights = new Map<number, number>();
  for (const dice of options) {
    for (const [at, chance] of dice.probabilities().entries()) {
      const roll = dice.rolls[at];
      weights.set(roll, (weights.get(roll) ?? 0) + (isWhole ? Math.round(chance * Number(common)) : chance));
    }
  }
  const faces = [...weights.keys()].sort((a, b) => a - b);
  return {
    faces,
    lottery: new Lottery(
      faces.map((face) => weights.get(face) as number),
      where,
    ),
  };
}
