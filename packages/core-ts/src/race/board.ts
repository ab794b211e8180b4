import { formatCount, InputError, LimitError } from "../errors.ts";
import { LIMITS, requireOptions } from "../limits.ts";
import type { FieldDefinition, HouseRules, Occupied, Overshoot, RaceBoardDefinition } from "./definition.ts";
import { Dice } from "./dice.ts";
import { BARE_FIELD, type Deck, deckDefinition, type Field, fieldDefinition } from "./effects.ts";
import { EffectReader, type Mention, readRolls } from "./read-effects.ts";
import { checkShape } from "./schema.ts";
import { compileSteps } from "./steps/compile.ts";
import type { StepTable } from "./steps/table.ts";

/** The board that a definition from `withFields` only changes. */
const BASES = new WeakMap<RaceBoardDefinition, RaceBoard>();

/** A checked race board with its house rules. */
export class RaceBoard {
  readonly name: string | undefined;
  readonly size: number;
  readonly start: number;
  readonly overshoot: Overshoot;
  readonly chainArrows: boolean;
  /** The rolls that give another, in rising order. */
  readonly againOn: ReadonlySet<number>;
  readonly occupied: Occupied;
  /** The most cards of one skill that a player keeps, or `Infinity`. */
  readonly handLimit: number;
  /** Whether a player ever picks: the dice, or an option of a `choose`. */
  readonly hasChoices: boolean;
  /** Whether players affect each other, by a `hold` or by `occupied`. */
  readonly playersMeet: boolean;
  /** Every skill that is given or needed, in order of first mention along the track and then in the decks. */
  readonly skills: readonly string[];
  /** @internal */
  readonly dice: Dice;
  /** @internal */
  readonly last: number;
  /** @internal */
  readonly fields: readonly Field[];
  /** @internal By field, the next one with `stop`, or 0. Undefined on a board without any. */
  readonly nextStops: Int32Array | undefined;
  /** @internal */
  readonly decks: ReadonlyMap<string, Deck>;
  /** @internal */
  readonly mentions: readonly Mention[];
  readonly #steps: StepTable;
  readonly #reader: EffectReader;

  constructor(definition: RaceBoardDefinition) {
    const base = BASES.get(definition);
    if (!base) checkShape("board", definition, "the board", []);
    const { size, start = 0 } = definition;
    if (size > LIMITS.fields) {
      const reason = `a board of ${formatCount(size)} fields is past the limit of ${formatCount(LIMITS.fields)}`;
      throw new LimitError(reason, { path: ["size"] });
    }
    if (start >= size - 1) {
      throw new InputError(`the start, ${start}, must come before the last field, ${size - 1}`, {
        path: ["start"],
      });
    }
    this.name = definition.name;
    this.size = size;
    this.last = size - 1;
    this.start = start;
    this.overshoot = definition.overshoot ?? "stay";
    this.chainArrows = definition.chainArrows ?? true;
    this.occupied = definition.occupied ?? "share";
    this.handLimit = definition.handLimit ?? Infinity;
    this.dice = base?.dice ?? new Dice(definition.dice ?? "1d6");
    this.againOn = readRolls(this.dice, definition.againOn ?? [], '"againOn"', ["againOn"]);
    if (this.againOn.size === this.dice.rolls.length) {
      throw new InputError('"againOn" holds every roll, so no turn would end; leave one out', {
        path: ["againOn"],
      });
    }
    const reader = new EffectReader(
      this,
      definition.fields ?? {},
      definition.decks ?? {},
      base ? base.#reader : undefined,
    );
    this.#reader = reader;
    this.fields = reader.fields;
    this.nextStops = nextStopsOf(this.fields);
    this.decks = reader.decks;
    this.skills = [...reader.skills.keys()];
    this.mentions = [...reader.mentions.values()];
    this.#steps = compileSteps(this, reader.repeatsRoll);
    this.playersMeet = this.occupied !== "share" || this.#steps.waits.includes(1);
    this.hasChoices = this.dice.options.length > 0 || this.#steps.choices.size > 0;
  }

  /** @internal */
  get steps(): StepTable {
    return this.#steps;
  }

  /** @internal The size, and the house rules that do not have their default. */
  get rules(): HouseRules & { size: number } {
    return {
      size: this.size,
      ...(this.overshoot !== "stay" && { overshoot: this.overshoot }),
      ...(this.start !== 0 && { start: this.start }),
      ...(this.dice.definition !== "1d6" && { dice: this.dice.definition }),
      ...(!this.chainArrows && { chainArrows: false }),
      ...(this.againOn.size > 0 && { againOn: [...this.againOn] }),
      ...(this.occupied !== "share" && { occupied: this.occupied }),
      ...(this.handLimit < Infinity && { handLimit: this.handLimit }),
    };
  }

  /** The same track under other house rules. Rules that are left out or undefined stay as they are. */
  withRules(rules: HouseRules): RaceBoard {
    requireOptions(rules, "the house rules");
    const changes = Object.entries(rules).filter(([, value]) => value !== undefined);
    return changes.length === 0 ? this : new RaceBoard({ ...this.toJSON(), ...Object.fromEntries(changes) });
  }

  /**
   * @internal The board with some fields replaced, without reading the others again. It plays as the edited board
   * does, but keeps this one's `skills`.
   */
  withFields(fields: Readonly<Record<string, FieldDefinition>>): RaceBoard {
    const definition = { ...this.rules, fields };
    BASES.set(definition, this);
    return new RaceBoard(definition);
  }

  /** The board as a file would hold it, without the rules that have their default. */
  toJSON(): RaceBoardDefinition {
    const fields: Record<string, FieldDefinition> = {};
    this.fields.forEach((field, number) => {
      if (field !== BARE_FIELD) fields[number] = fieldDefinition(field, this.skills);
    });
    const decks = [...this.decks].map(([name, deck]) => [name, deckDefinition(deck, this.skills)]);
    return {
      ...(this.name !== undefined && { name: this.name }),
      ...this.rules,
      ...(decks.length > 0 && { decks: Object.fromEntries(decks) }),
      fields,
    };
  }
}

function nextStopsOf(fields: readonly Field[]): Int32Array | undefined {
  if (!fields.some(({ stop }) => stop)) return undefined;
  const next = new Int32Array(fields.length);
  for (let field = fields.length - 1; field > 0; field--)
    next[field - 1] = fields[field].stop ? field : next[field];
  return next;
}

export function requireRaceBoard(board: RaceBoard): void {
  if (board instanceof RaceBoard) return;
  throw new InputError("the board must be a RaceBoard, as from new RaceBoard(definition) or builtInBoard()");
}
