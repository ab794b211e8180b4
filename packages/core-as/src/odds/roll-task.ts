import { type Task, takePieces } from "../job.ts";
import type { Kernel } from "../kernel.ts";
import type { Address } from "../memory.ts";

type Configuration = Parameters<Kernel["configureProduct"]>[0];

export interface RollPlan {
  /** One for each thread. */
  configurations: Configuration[];
  planes: { from: Address; passed: Address; again: Address };
  playsOn: boolean;
  /**
   * Threads must not add to the same state. A move keeps its rest unless it displaces others, so pieces are runs of
   * rests. Moves that displace keep the mover's new field, and are made afterwards in pieces of fields.
   */
  step: "all" | "free" | "meetings";
  pieces: number;
  /** In rests, or for the meetings in digits. */
  pieceSize: number;
  /** A shared counter. */
  nextPiece: Address;
}

export const rollPieces: Task<RollPlan, void> = {
  name: "rollPieces",
  *run(thread, { configurations, planes, playsOn, step, pieces, pieceSize, nextPiece }) {
    const { kernel, index } = thread;
    const { restCount } = configurations[index];
    const { from, passed, again } = planes;
    kernel.configureProduct(configurations[index]);
    yield* takePieces(thread, nextPiece, pieces, (piece) => {
      const [first, beyond] = [piece * pieceSize, (piece + 1) * pieceSize];
      const end = Math.min(beyond, restCount);
      if (step === "meetings") kernel.meetOnFields({ from, passed, again, lowest: first, beyond });
      else kernel.rollRests({ from, passed, again, first, end, meets: step === "all", playsOn });
    });
  },
};
