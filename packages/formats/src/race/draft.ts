import { type InputError, LIMITS, quote, RACE_BOARD_KEYS } from "@korak/core-ts";
import { offsetOfPlace, type Path, type Place } from "../input/source-text.ts";
import type { BoardDocument, BoardText, Table } from "./document.ts";
import { isFileRemark, type JumpKind, plainName } from "./names.ts";
import { namesMeasure, SizeKeys, type SizeMeaning } from "./size.ts";

/** Korak's spelling of a key such as `Dice` or `chain_arrows`. */
export function boardKeyNamed(name: string): string | undefined {
  const plain = plainName(name).replace(/^roll(?=againon$)/, "");
  return RACE_BOARD_KEYS.find((key) => plainName(key) === plain);
}

export function isRule(name: string): boolean {
  return boardKeyNamed(name) !== undefined || namesMeasure(name);
}

/** A board that is put together from rules, jumps and rows, for every form but Korak's own JSON and YAML. */
export class BoardDraft {
  readonly source: BoardText;
  readonly sizeKeys: SizeKeys;
  sizeMeaning: SizeMeaning = "count";
  /** For each jump so far, whether it leads forward. */
  readonly goesUp: boolean[] = [];
  private readonly fields: Table = {};
  private readonly definition: Table = { fields: this.fields };
  /** By the number of a field, or the key of a rule. */
  private readonly places = new Map<number | string, Place>();
  /** For the rules whose value is a list or an object. */
  private readonly offsetsWithin = new Map<number | string, BoardDocument["offsetOf"]>();
  private readonly kindsTheRightWay = new Set<JumpKind>();
  private readonly firstWrongWay = new Map<JumpKind, { from: number; to: number; place: Place }>();
  private hasWarnedOfPlayers = false;
  private highest = 0;
  private leastSize = 2;

  constructor(source: BoardText) {
    this.source = source;
    this.sizeKeys = new SizeKeys(source);
  }

  get isEmpty(): boolean {
    return this.highest === 0 && this.sizeKeys.isEmpty;
  }

  /** Whether any roll or field gives another roll, or a turn to miss. */
  get hasTurnRules(): boolean {
    const isAboutTurns = (field: unknown) =>
      ["skip", "again", "chance"].some((key) => key in (field as Table));
    return "againOn" in this.definition || Object.values(this.fields).some(isAboutTurns);
  }

  /** Takes in a house rule, a size or a remark. Returns false for a key that is none of those. */
  takeKey(name: string, value: unknown, place: Place, offsetWithin?: BoardDocument["offsetOf"]): boolean {
    if (this.sizeKeys.take(name, value, place)) return true;
    const key = boardKeyNamed(name);
    if (key === "size" || key === "fields") {
      throw this.source.refusal(`${quote(name)} must be a number here, not ${quote(value)}`, place);
    }
    if (key) {
      const isNumberedName = key === "name" && typeof value === "number";
      this.source.put(this.definition, key, isNumberedName ? String(value) : value, 0, place);
      this.places.set(key, place);
      if (offsetWithin) this.offsetsWithin.set(key, offsetWithin);
      return true;
    }
    if (!/^(?:num|numberof)?players$/.test(plainName(name))) return isFileRemark(name);
    if (this.hasWarnedOfPlayers) return true;
    this.hasWarnedOfPlayers = true;
    this.source.warn(
      `${quote(name)} was left out, as a board does not hold its players; give { players }`,
      place,
    );
    return true;
  }

  unknownKey(name: string, place: Place, seemsToBe?: string): InputError {
    const known = RACE_BOARD_KEYS.filter((key) => key !== "$schema" && key !== "fields").join(", ");
    const reason = `the unknown key ${quote(name)} may change the game; the keys are snakes, ladders, goal, ${known}`;
    return this.source.refusal(reason, place, seemsToBe);
  }

  addField(number: number, field: Table & { arrow?: number }, place: Place): void {
    const { arrow = 0 } = field;
    if (Math.max(number, arrow) >= LIMITS.fields) throw this.source.tooManyFields(place);
    // Fields may be added out of order, and one that comes twice is shown at its second place.
    const later = () => Math.max(offsetOfPlace(place), offsetOfPlace(this.places.get(number) ?? 0));
    this.source.put(this.fields, String(number), field, 0, later);
    this.places.set(number, place);
    this.highest = Math.max(this.highest, number, arrow);
    // The last field does nothing, so one comes after this.
    this.leastSize = Math.max(this.leastSize, number + 2, arrow + 1);
  }

  addJump(from: number, to: number, kind: JumpKind, place: Place): void {
    this.addField(from, { arrow: to }, place);
    this.goesUp.push(to > from);
    if (kind === "arrow") return;
    if (to > from === (kind === "ladder")) this.kindsTheRightWay.add(kind);
    else if (!this.firstWrongWay.has(kind)) this.firstWrongWay.set(kind, { from, to, place });
  }

  /** Among others that go the right way, a snake that goes up is meant so. If all do, their ends may be swapped. */
  private checkDirections(): void {
    for (const [kind, { from, to, place }] of this.firstWrongWay) {
      const fact = `the ${kind} from ${from} goes ${to > from ? "up" : "down"} to ${to}`;
      const advice = "write first the field where a player steps on it";
      if (!this.kindsTheRightWay.has(kind)) {
        const reason = `${fact}, and no ${kind} goes the other way; ${advice}, or call them jumps if they are meant so`;
        throw this.source.error(reason, place);
      }
      this.source.warn(`${fact}, and was read so; ${advice}`, place);
    }
  }

  /** `guessSize` is asked if neither the file nor the options tell the size. */
  toDocument(guessSize?: () => number | undefined): BoardDocument {
    this.checkDirections();
    const size = this.sizeKeys.settle(this.sizeMeaning, this.highest) ?? guessSize?.();
    if (size === undefined) {
      throw this.source.error(
        `the file does not tell the number of fields; give { size }, at least ${this.leastSize}, or { goal } (fields count from 0, so { goal: 100 } is { size: 101 })`,
        0,
      );
    }
    this.places.set("size", this.sizeKeys.place);
    const offsetOf = ([key, ...rest]: Path) =>
      (rest.length > 0 && this.offsetsWithin.get(key)?.(rest)) ||
      offsetOfPlace(this.places.get(key === "fields" ? Number(rest[0]) : key) ?? 0);
    return { value: { ...this.definition, size }, offsetOf };
  }
}
