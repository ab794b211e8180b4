import {
  type Cards,
  countOf,
  namedCards,
  printable,
  type RaceBoard,
  type RollEvent,
  type Turn,
} from "@korak/core-ts";

const TOLD_LANDINGS = 8;
const TOLD_STOPS = 4;

/** A turn in words, for the terminal, the site and pictures. */
export interface ToldTurn {
  /** Where it began and ended: `1 → 5`. */
  move: string;
  /** What happened on the way, if anything: `gains 2× glass; spends kerb`. */
  events: string;
  /** The fields alone, for where there is no room for events: `0 → 2 ✗ → 0`. */
  route: string;
}

export function tellTurn(board: RaceBoard, turn: Turn): ToldTurn {
  return { move: `${turn.from} → ${turn.to}`, events: eventsOf(board, turn), route: routeOf(turn) };
}

function nameCards(skill: string, count: number): string {
  return `${count > 1 ? `${count}× ` : ""}${printable(skill)}`;
}

export function listCards(cards: Cards): string {
  return Object.entries(cards)
    .map(([skill, count]) => nameCards(skill, count))
    .join(", ");
}

const WHY_STAYING = {
  finished: "has already finished",
  held: "is held until someone else comes",
  leaveOn: "cannot leave on this roll",
  zero: "stays",
  overshoot: "past the goal: stays",
};

function eventsOf(board: RaceBoard, turn: Turn): string {
  const { events, from, to } = turn;
  const words: string[] = [];
  const isTurningPoint = ({ kind }: RollEvent) => kind === "lands" || kind === "draws";
  let points = 0;
  for (const event of events) {
    if (isTurningPoint(event)) points++;
    if (points <= TOLD_LANDINGS) words.push(...tellEvent(board, event, turn));
  }
  const onlyArrows = events
    .slice(1)
    .every((it) => !isTurningPoint(it) || (it.kind === "lands" && it.by === "arrow"));
  if (points > TOLD_LANDINGS)
    words.push(countOf(points - TOLD_LANDINGS, onlyArrows ? "more arrow" : "more step"));
  for (const event of events) {
    if (event.kind === "blocked") words.push(`field ${event.field} is taken: goes back`);
    if (event.kind !== "displaces") continue;
    const other = `player ${event.player + 1}`;
    words.push(board.occupied === "swap" ? `swaps places with ${other}` : `sends ${other} to ${event.to}`);
  }
  if (turn.turnsToMiss > 0) words.push(`will miss ${countOf(turn.turnsToMiss, "turn")}`);
  if (from !== to && board.fields[to].hold) words.push("can leave only in company");
  if (turn.again) words.push("rolls again");
  if (to === board.last && from !== to) words.push("finishes");
  return words.filter(Boolean).join("; ");
}

function tellEvent(board: RaceBoard, event: RollEvent, turn: Turn): string[] {
  if (event.kind === "stays") return [WHY_STAYING[event.why]];
  if (event.kind === "draws") {
    const { deck, card } = event;
    return [deck.cards[card].label ? "" : `${deck.isChoice ? "picks option" : "draws card"} ${card + 1}`];
  }
  if (event.kind === "lands") {
    const { field, by, bounces, isStopped } = event;
    if (isStopped) return [`must stop on ${field}`];
    if (bounces) return [`bounces back to ${field}`];
    if (by !== "roll") return [`${by === "arrow" ? "arrow" : "moves"} to ${field}`];
    return [turn.landings.length > 1 ? `lands on ${field}` : ""];
  }
  if (event.kind !== "acts") return [];
  const { effect, field, passed, dropped } = event;
  const [gains, drops, needs] = [effect.gain, dropped, effect.need].map((cards) =>
    listCards(namedCards(board, cards)),
  );
  const before = turn.events[turn.events.indexOf(event) - 1];
  const verb = before?.kind !== "draws" ? "" : before.deck.isChoice ? "picks " : "draws ";
  const failure = `fails the check for ${needs} on ${field}${effect.else ? "" : ": back to the start"}`;
  return [
    effect.label ? `${verb}“${printable(effect.label)}”` : "",
    gains && `gains ${gains}`,
    drops && `drops ${drops}, over the limit`,
    needs && (passed ? `spends ${needs}` : failure),
  ];
}

function routeOf({ from, to, landings }: Turn): string {
  if (landings.length === 0) return `stays on ${from}`;
  const stops = landings.map(({ field, passed }) => (passed ? String(field) : `${field} ✗`));
  const end = landings[landings.length - 1];
  if (end.field !== to) stops[stops.length - 1] += ` → ${to}`;
  if (stops.length > TOLD_STOPS) stops.splice(1, stops.length - 2, "…");
  return (landings[0].field === from && stops.length > 1 ? stops : [from, ...stops]).join(" → ");
}
