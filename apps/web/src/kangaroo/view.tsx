import type { Compass } from "@korak/library/browser";
import { formatCount } from "@korak/library/browser";
import { Editor } from "../editor/editor.tsx";
import { useOpened } from "../jobs/use-opened.ts";
import { useQuery } from "../jobs/use-query.ts";
import { Bench } from "../ui/bench.tsx";
import { CompassSelect } from "../ui/controls.tsx";
import { Card, Figures, Picture, ProblemNote, Staleness } from "../ui/display.tsx";
import { useSize } from "../ui/hooks.ts";
import { formatCell, formatDecimal } from "../ui/words.ts";
import type { Desk } from "../work/desk.ts";
import { linkedCompass } from "../work/link.ts";
import type { Linking } from "../work/work.ts";

type Reading = { compass?: Compass | undefined };

const EXAMPLE = { text: "N4 E3 S2 E5 N5 W4\nN2 E9 S3 E2" };
/** The picture is about as high as it is wide, and should fit on a screen. */
const WIDEST_PICTURE = 760;

export const KANGAROO_LINKING: Linking<Reading> = {
  read: (link) => ({ reading: { compass: linkedCompass(link) }, settings: {} }),
  write: ({ reading }) => reading,
  sample: () => EXAMPLE,
};

export function KangarooView({ desk }: { desk: Desk<Reading> }) {
  const { content = EXAMPLE, reading } = desk.board;
  const opening = useOpened("openTrip", desk, { content, ...reading });
  const { ref, width } = useSize();
  const drawing = useQuery(opening.finished?.worker, "drawTrip", { width: Math.min(width, WIDEST_PICTURE) });
  const trip = opening.finished?.result;

  const board = (
    <>
      <p class="hint foldable">
        The kangaroo starts at (0, 0). A move is a direction and a distance, such as N3.
      </p>
      <Editor label="Moves" rows={4} opening={opening} desk={desk} />
      <div class="foldable">
        <CompassSelect
          usual="English"
          value={reading.compass}
          onChange={(compass) => desk.update({ reading: { compass } })}
        />
      </div>
    </>
  );
  const facts = trip && (
    <Card title="The trip">
      <Figures
        figures={{
          Hops: formatCount(trip.hops),
          "Ends at": formatCell([trip.x, trip.y]),
          Distance: formatDecimal(trip.distance, 3),
          "Way home": trip.home.join(" ") || "at home",
        }}
      />
    </Card>
  );

  return (
    <Bench desk={desk} usualName="moves" board={board} facts={facts} startsUnfolded>
      <div class="stack" ref={ref}>
        <Staleness opening={opening} />
        <ProblemNote problem={trip && drawing.problem} />
        <Picture svg={trip && drawing.result?.picture} name="trip" />
      </div>
    </Bench>
  );
}
