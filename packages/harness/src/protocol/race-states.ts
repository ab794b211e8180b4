import { FINISHED, FIRST_STATE, type RaceBoard, RaceGraph } from "@korak/core-ts";

/** Whether a search that prunes nothing and counts every card finishes, or runs dry, within that many states. */
export function isSmallSearch(board: RaceBoard, maxStates: number): boolean {
  const skills = [...board.skills.keys()];
  const graph = new RaceGraph(board.steps, { luck: "choice", countsTurns: false, skills });
  let finishes = false;
  for (let state = FIRST_STATE; state < graph.size && !finishes; state++) {
    if (graph.size - FIRST_STATE > maxStates) return false;
    graph.forEachMove(state, () => {
      finishes = graph.target() === FINISHED;
      return finishes;
    });
  }
  return true;
}
