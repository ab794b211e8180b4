// Compiles the step table into the graph of moves, which is drawn in assembly/race/layout.ts.
import { type CardCount, endsTurn, fieldOfEnd, type Link, STAYS, type StepTable } from "@korak/core-ts";
import {
  CHECK_COUNT,
  CHECK_MOST,
  CHECK_REQUIRED,
  DECK_CARDS,
  DECK_LOOKUP,
  DECK_TICKETS,
  DECK_UNFAIR_BELOW,
  EDGE_BYTES,
  EDGE_CHANGE,
  EDGE_KEEPS,
  EDGE_MOVE,
  EDGE_NEXT,
  FIRST_EDGE,
  LONG_SKIP,
  MOVE_AGAIN,
  MOVE_CHECKS,
  MOVE_DRAWS,
  MOVE_SKIP,
  MOVE_SKIP_SHIFT,
} from "../../assembly/race/layout.ts";
import type { VisitCounter } from "./visits.ts";

/** So that the turns to miss of one edge fit a move. */
const MOST_FUSED_STEPS = 4;
/** A deck with more tickets is searched. */
const MOST_LISTED_TICKETS = 1024;

type Lottery = NonNullable<StepTable["draws"][number]>;

/** The steps from one link on, up to the end of the roll or to a step that the kernel must take. */
interface Path {
  link: Link;
  skip: number;
  again: boolean;
}

/** Where an edge begins: at a link, or at a step whose check has just been made. */
interface Origin {
  link: Link;
  passed?: boolean;
}

export interface MoveRules {
  /** The move that ends a roll on a field. */
  moveTo(field: number): number;
  /** By skill, where its counts begin. A skill without one is never held. */
  countOf: ReadonlyMap<number, number>;
}

export class MoveGraph {
  /** What the memory holds from `start` on. */
  readonly words: number[];
  hasChecks = false;
  private readonly start: number;
  private readonly table: StepTable;
  private readonly rules: MoveRules;
  /** By step, the address of its check or draw. It grows while `finish` fills those in. */
  private readonly nodes = new Map<Link, number>();
  /** Many entries have the same link. */
  private readonly entryPaths = new Map<Link, Path>();
  private readonly lookups = new Map<Lottery, number>();
  /** By the address of an edge, unless it is an entry. */
  private readonly origins = new Map<number, Origin>();

  constructor(table: StepTable, rules: MoveRules, start: number, entryBytes: number) {
    this.table = table;
    this.rules = rules;
    this.start = start;
    this.words = new Array<number>(entryBytes / 4).fill(0);
  }

  setMove(entry: number, move: number): void {
    this.hasChecks ||= (move & MOVE_CHECKS) !== 0;
    this.set(entry + EDGE_MOVE, move);
  }

  setRoll(entry: number, from: number, roll: number): void {
    const { table } = this;
    const link = table.entry(from, roll);
    const steps = this.entryPaths.get(link) ?? this.follow({ link });
    this.entryPaths.set(link, steps);
    const path = table.givesAnother[roll - table.leastRoll] ? { ...steps, again: true } : steps;
    if (path.skip < LONG_SKIP) this.setLink(entry, path, from);
    else {
      // The kernel looks for long skips only after a check or a draw.
      const check = this.addCheck();
      for (const index of [0, 1]) this.setPath(edgeOf(check, index), path);
      this.setCheck(entry, check);
    }
  }

  /** Call it once all entries are set. */
  finish(): void {
    for (const [step, node] of this.nodes) {
      const lottery = this.table.draws[step];
      if (lottery) this.fillDraw(node, step, lottery);
      else this.fillChecks(node, step);
    }
  }

  /** Counts the steps of an edge that was taken so many times. */
  countVisits(origin: Origin, times: number, counter: VisitCounter): void {
    this.follow(origin, (step, passed) => counter.addStep(step, passed, times));
  }

  edges(): Iterable<[edge: number, origin: Origin]> {
    return this.origins;
  }

  private follow({ link, passed }: Origin, onStep?: (step: Link, passed: boolean) => void): Path {
    const { table } = this;
    const path = { link, skip: 0, again: false };
    const take = (step: Link, passes: boolean) => {
      onStep?.(step, passes);
      path.skip += passes ? table.changes[step].skip : 0;
      path.again ||= passes && table.changes[step].again;
      path.link = table.link(step, passes ? 0 : 1);
    };
    if (passed !== undefined) take(link, passed);
    for (let fused = 1; ; fused++) {
      const next = table.pastIdleSteps(path.link);
      if (onStep) while (path.link !== next) take(path.link, true);
      path.link = next;
      if (next < 0 || table.draws[next] || fused === MOST_FUSED_STEPS) return path;
      const { gains, needs, canPass } = this.cardsOf(next);
      if (gains.length + needs.length > 0) return path;
      take(next, canPass);
    }
  }

  /** What a step does to the counts. */
  private cardsOf(step: Link) {
    const { gain, need } = this.table.changes[step];
    const isCounted = ({ skill }: CardCount) => this.rules.countOf.has(skill);
    const canPass = need.every(isCounted);
    return { gains: gain.filter(isCounted), needs: canPass ? need : [], canPass };
  }

  /** A check has one skill, so a step becomes a chain: its gains, and then its needs, which a failure gives back. */
  private fillChecks(first: number, step: Link): void {
    const { gains, needs, canPass } = this.cardsOf(step);
    const cards = [...gains, ...needs];
    let node = first;
    let fail = (edge: number) => this.setOrigin(edge, { link: step, passed: false });
    for (const [at, { skill, count }] of cards.entries()) {
      const isNeed = at >= gains.length;
      this.setCount(node, skill, isNeed ? -count : count);
      if (isNeed) fail(edgeOf(node, 0));
      if (at === cards.length - 1) break;
      if (isNeed) {
        const refund = this.addCheck();
        this.setCount(refund, skill, count);
        fail(edgeOf(refund, 1));
        fail = (edge) => this.setCheck(edge, refund, true);
      }
      const next = this.addCheck();
      this.setCheck(edgeOf(node, 1), next, true);
      node = next;
    }
    // A check without a skill changes no count, and may go either way.
    for (const index of cards.length > 0 ? [1] : [0, 1])
      this.setOrigin(edgeOf(node, index), { link: step, passed: canPass });
  }

  private setCount(check: number, skill: number, change: number): void {
    this.set(check + CHECK_COUNT, this.rules.countOf.get(skill) as number);
    this.set(check + CHECK_REQUIRED, Math.max(-change, 0));
    this.setMost(check, this.table.handLimit);
    this.set(edgeOf(check, 1) + EDGE_CHANGE, change);
  }

  private setMost(check: number, cards: number): void {
    const most = Math.min(cards, Number.MAX_SAFE_INTEGER);
    this.set(check + CHECK_MOST, most % 2 ** 32);
    this.set(check + CHECK_MOST + 4, Math.floor(most / 2 ** 32));
  }

  private fillDraw(draw: number, step: Link, lottery: Lottery): void {
    const { tickets, weights, ticketsUpTo } = lottery;
    const isListed = tickets <= MOST_LISTED_TICKETS;
    if (!this.lookups.has(lottery)) {
      const lookup = isListed
        ? Array.from({ length: tickets }, (_, ticket) => edgeOf(0, lottery.outcomeOf(ticket)))
        : ticketsUpTo.concat(weights.map((_, card) => edgeOf(0, card)));
      const address = this.add(8 * Math.ceil(lookup.length / 2));
      for (const [at, word] of lookup.entries()) this.set(address + 4 * at, word);
      this.lookups.set(lottery, address);
    }
    this.set(draw + DECK_TICKETS, tickets);
    this.set(draw + DECK_UNFAIR_BELOW, 2 ** 32 % tickets);
    this.set(draw + DECK_LOOKUP, this.lookups.get(lottery) as number);
    this.set(draw + DECK_CARDS, isListed ? 0 : weights.length);
    for (const card of weights.keys())
      this.setOrigin(edgeOf(draw, card), { link: this.table.link(step, card) });
  }

  private setOrigin(edge: number, origin: Origin): void {
    this.origins.set(edge, origin);
    this.setPath(edge, this.follow(origin));
  }

  private setPath(edge: number, path: Path): void {
    const { link, again } = path;
    const keepsAgain = !again && (link >= 0 || !endsTurn(link));
    this.setLink(edge, path);
    if (!this.wins(link)) this.set(edge + EDGE_KEEPS, MOVE_SKIP | (keepsAgain ? MOVE_AGAIN : 0));
  }

  /** `from` is where a roll that moves nobody ends. */
  private setLink(edge: number, { link, skip, again }: Path, from = 0): void {
    const { table, rules, nodes } = this;
    const rollsAgain = again && (link >= 0 || !endsTurn(link));
    const turns = this.wins(link) ? 0 : (skip << MOVE_SKIP_SHIFT) | (rollsAgain ? MOVE_AGAIN : 0);
    if (link < 0) {
      this.setMove(edge, turns | rules.moveTo(link === STAYS ? from : fieldOfEnd(link)));
      return;
    }
    const draw = table.draws[link];
    if (!nodes.has(link)) nodes.set(link, draw ? this.add(edgeOf(0, draw.weights.length)) : this.addCheck());
    this.setMove(edge, turns | (draw ? MOVE_DRAWS : MOVE_CHECKS));
    this.set(edge + EDGE_NEXT, nodes.get(link) as number);
  }

  private setCheck(edge: number, check: number, keeps = false): void {
    this.setMove(edge, MOVE_CHECKS);
    this.set(edge + EDGE_NEXT, check);
    if (keeps) this.set(edge + EDGE_KEEPS, MOVE_SKIP | MOVE_AGAIN);
  }

  private wins(link: Link): boolean {
    return link < 0 && fieldOfEnd(link) === this.table.goal;
  }

  private addCheck(): number {
    const check = this.add(edgeOf(0, 2));
    this.setMost(check, Infinity);
    return check;
  }

  private add(bytes: number): number {
    const address = this.start + 4 * this.words.length;
    for (let left = bytes; left > 0; left -= 4) this.words.push(0);
    return address;
  }

  private set(address: number, word: number): void {
    this.words[(address - this.start) / 4] = word;
  }
}

function edgeOf(node: number, index: number): number {
  return node + FIRST_EDGE + index * EDGE_BYTES;
}
