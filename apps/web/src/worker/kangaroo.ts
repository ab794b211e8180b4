import { type Compass, Kangaroo } from "@korak/core-ts";
import { readKangarooMoves } from "@korak/formats";
import { drawKangarooTrip } from "@korak/render";
import { readContent } from "./content.ts";
import type { Content } from "./protocol.ts";

let trip: { moves: string[]; compass: Compass | undefined };

export const tasks = {
  async openTrip({ content, compass }: { content: Content; compass: Compass | undefined }) {
    const [moves, warnings] = await readContent(content, (bytes, options) =>
      readKangarooMoves(bytes, { ...options, compass }),
    );
    const kangaroo = new Kangaroo({ compass });
    kangaroo.travel(moves);
    trip = { moves, compass };
    const { x, y } = kangaroo;
    return { hops: moves.length, x, y, distance: kangaroo.distance(), home: kangaroo.home(), warnings };
  },

  drawTrip({ width }: { width: number }) {
    return { picture: drawKangarooTrip(trip.moves, { compass: trip.compass, width }) };
  },
};
