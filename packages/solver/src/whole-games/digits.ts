import {
  FIRST_STATE,
  type Listing,
  listStates,
  NOWHERE_ELSE,
  OTHERS_STAY,
  type Product,
  type RaceGraph,
  TICKS_ROLL,
  TICKS_TURN,
  WHERE_MOVER_BEGAN,
  type Work,
} from "@korak/core-ts";

/** A state takes up to 80 bytes. */
export const DEFAULT_PRODUCT_STATES = 2 ** 24;
export const MOST_MOVES = 2 ** 22;
/** Those in the middle of a turn are listed too, but are no digits. */
const LISTED_PER_DIGIT = 8;

/** A move of the product. */
export interface Move {
  chance: number;
  to: number;
  toIfMet: number;
  othersTo: number;
}

/** The states of one player in company, of which those that begin a turn are the digits of a product. */
export class Digits {
  readonly graph: RaceGraph;
  readonly listing: Listing;
  /** By digit, its listed state. */
  readonly states: number[];
  private readonly numbers: Map<number, number>;
  private readonly hands: number[];
  /** For each field that a player may be sent to, its column of `displaced`. */
  private readonly columns: Map<number, number>;

  private constructor(graph: RaceGraph, listing: Listing, { fields: sentTo, hands }: Displacements) {
    const { fields, ticks } = listing;
    this.graph = graph;
    this.listing = listing;
    // Nearly every move then leads to a higher digit, a missed turn too.
    const toMiss = ticks.map((_, state) => {
      graph.load(state);
      return graph.turnsToMiss;
    });
    this.states = [...ticks.keys()].filter((state) => ticks[state] & TICKS_TURN);
    this.states.sort((a, b) => fields[a] - fields[b] || toMiss[b] - toMiss[a]);
    this.numbers = new Map(this.states.map((state, digit) => [state, digit]));
    this.hands = [...hands];
    this.columns = new Map(sentTo.map((field, column) => [field, column]));
  }

  /** Lists a new graph. Returns nothing if the product has more than `mostStates`. `addRoots` may add other starts. */
  static *of(
    graph: RaceGraph,
    players: number,
    mostStates: number,
    addRoots?: () => void,
  ): Work<Digits | undefined> {
    const limits = { states: LISTED_PER_DIGIT * mostStates ** (1 / players), moves: MOST_MOVES };
    const displacements = new Displacements(graph);
    const onListed = (state: number) => {
      if (state === FIRST_STATE) addRoots?.();
      displacements.add(state);
    };
    const listing = yield* listStates(graph, limits, { onListed });
    if (listing.pastLimit) return undefined;
    const digits = new Digits(graph, listing, displacements);
    return digits.states.length ** players > mostStates ? undefined : digits;
  }

  /** The digit of a state that begins a turn. */
  of(state: number): number {
    return this.numbers.get(state) as number;
  }

  /** The move by which a roll from the field `origin` ends in the state `next`. */
  move(origin: number, next: number, chance: number): Move {
    const { meeting, contested } = this.graph.table;
    const { moverReturns, othersGoTo } = meeting;
    const field = this.listing.fields[next];
    const to = this.numbers.get(next) ?? this.states.length + this.placed(next, field);
    const meets = field !== origin && contested[field] === 1;
    const toIfMet = meets && moverReturns ? this.placed(next, origin) : to;
    const column = this.columns.get(othersGoTo === WHERE_MOVER_BEGAN ? origin : othersGoTo) as number;
    return { chance, to, toIfMet, othersTo: meets && !moverReturns ? column : OTHERS_STAY };
  }

  product(players: number, starts: number[], moves: Move[]): Product {
    const { graph, states, hands, columns } = this;
    const { contested, waits, start } = graph.table;
    const fields = Int32Array.from(states, (state) => this.listing.fields[state]);
    const rowOfHand = new Map(hands.map((hand, row) => [hand, row * columns.size]));
    const sentTo = [...columns.keys()];
    return {
      players,
      digits: states.length,
      rests: states.length ** (players - 1),
      fields,
      meetsOn: fields.map((field) => (contested[field] ? field : -1)),
      waits: Uint8Array.from(fields, (field) => waits[field]),
      starts: Int32Array.from(starts),
      chances: Float64Array.from(moves, ({ chance }) => chance),
      to: Int32Array.from(moves, ({ to }) => to),
      toIfMet: Int32Array.from(moves, ({ toIfMet }) => toIfMet),
      othersTo: Int32Array.from(moves, ({ othersTo }) => othersTo),
      rowOf: Int32Array.from(states, (state) => rowOfHand.get(graph.placed(state, start)) ?? 0),
      displaced: Int32Array.from(hands.flatMap((hand) => sentTo.map((it) => this.placed(hand, it)))),
    };
  }

  private placed(state: number, field: number): number {
    return this.of(this.graph.placed(state, field));
  }
}

/** Adds the states that only company leads to: any hand, on any field that a meeting may send a player to. */
class Displacements {
  readonly fields: number[] = [];
  /** Each as the state of a player who holds it on the start. */
  readonly hands = new Set<number>();
  private readonly graph: RaceGraph;

  constructor(graph: RaceGraph) {
    this.graph = graph;
  }

  add(state: number): void {
    const { graph, fields, hands } = this;
    graph.load(state);
    const { table, field, ticks } = graph;
    if (ticks === 0) return;
    // The digit of one who rolls again, and who may yet be held.
    if (ticks === TICKS_ROLL) graph.placed(state, field);
    const { moverReturns, othersGoTo } = table.meeting;
    if (!moverReturns && othersGoTo === NOWHERE_ELSE) return;
    const sentTo = moverReturns || othersGoTo === WHERE_MOVER_BEGAN ? field : othersGoTo;
    if (!fields.includes(sentTo)) {
      fields.push(sentTo);
      for (const hand of hands) graph.placed(hand, sentTo);
    }
    const hand = graph.placed(state, table.start);
    if (hands.has(hand)) return;
    hands.add(hand);
    for (const other of fields) graph.placed(hand, other);
  }
}
