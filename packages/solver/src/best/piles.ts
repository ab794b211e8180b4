// Piles are cut as for exact odds, but the chance of a cut bounds nothing here: a player might do best to heap up
// cards, and only the cut game would not show it. So the cut is raised until that no longer moves the answer.
import { type CardCount, type Cards, type RaceBoard, RaceGraph } from "@korak/core-ts";
import { beyondSolver, outOfMemory } from "../limits.ts";
import { cutCards, cutTurns } from "../states/cut.ts";

/** Doubling the height about squares the error, so the later answer is far nearer than this. */
const AGREEMENT = 5e-10;
const HEIGHTS = { first: 2, most: 4096 };

export type Shown = (hand: { cards: Cards }) => boolean;

interface Attempt<Answer> {
  isCut: boolean;
  /** What must not move. */
  figures: (number | null)[];
  /** Figures for hands near the cut are off, so it should tell only of those that are `shown`. */
  answer(shown: Shown): Promise<Answer> | Answer;
}

/** `solve` gets a new graph with its piles cut, and returns nothing if the states are too many. */
export async function withPilesCut<Answer>(
  board: RaceBoard,
  players: number,
  solve: (graph: RaceGraph) => Promise<Attempt<Answer> | undefined>,
): Promise<Answer> {
  let before: { figures: (number | null)[]; mostCards: CardCount[] } | undefined;
  for (let height = HEIGHTS.first; height <= HEIGHTS.most; height *= 2) {
    const graph = graphCutAt(board, players, height);
    const attempt = await solve(graph).catch(outOfMemory);
    if (!attempt) break;
    const { isCut, figures } = attempt;
    if (!isCut) return attempt.answer(() => true);
    if (before?.figures.every((it, at) => agree(it, figures[at]))) {
      const { mostCards } = before;
      return attempt.answer(
        ({ cards }) => !mostCards.some(({ skill, count }) => cards[board.skills[skill]] > count),
      );
    }
    before = { figures, mostCards: graph.mostCards };
  }
  const whose = players === 1 ? "this board's (field, cards) states" : "the states of two players";
  const remedy =
    board.skills.length > 0 && board.handLimit === Infinity ? ', unless a "handLimit" makes them fewer' : "";
  throw beyondSolver(
    before
      ? "cards or turns to miss pile up, and large piles matter too much to cut off within the limit that { maxStates } sets"
      : `${whose} are past the limit that { maxStates } sets${remedy}`,
  );
}

function graphCutAt({ steps }: RaceBoard, players: number, height: number): RaceGraph {
  const graph = new RaceGraph(steps, { inCompany: players > 1 });
  // Each step up must pay for another check, or two heights could agree though a third would not.
  const largestNeeds = new Array<number>(steps.skillCount).fill(0);
  for (const { need } of steps.changes)
    for (const { skill, count } of need) largestNeeds[skill] = Math.max(largestNeeds[skill], count);
  for (const skill of graph.skills) cutCards(graph, skill, height * largestNeeds[skill]);
  cutTurns(graph, height);
  return graph;
}

function agree(one: number | null, other: number | null): boolean {
  if (one === null || other === null) return one === other;
  return Math.abs(one - other) <= Math.max(AGREEMENT, 1e-12 * Math.abs(one));
}
