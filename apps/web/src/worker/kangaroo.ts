import { type Compass, drawKangarooTrip, followTrip, readKangarooMoves } from "@korak/library/browser";
import { readContent } from "./content.ts";
import type { Content } from "./protocol.ts";

let trip: { moves: string[]; compass: Compass | undefined };

export const tasks = {
  async openTrip({ content, compass }: { content: Content; compass?: Compass | undefined }) {
    const [moves, warnings] = await readContent(content, (bytes, options) =>
      readKangarooMoves(bytes, { ...options, compass }),
    );
    const answer = followTrip(moves, compass);
    trip = { moves, compass };
    return { ...answer, hops: moves.length, warnings };
  },

  drawTrip({ width }: { width: number }) {
    return { picture: drawKangarooTrip(trip.moves, { compass: trip.compass, width }) };
  },
};
