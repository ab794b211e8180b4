import { CHOICES, type Compass, formatCount } from "@korak/library/browser";
import { Editor } from "../editor/editor.tsx";
import { useOpened } from "../jobs/use-opened.ts";
import { useQuery } from "../jobs/use-query.ts";
import { linkedChoice } from "../state/link.ts";
import type { ViewConfig } from "../state/view.ts";
import type { ViewModel } from "../state/view-model.ts";
import { CompassSelect } from "../ui/controls.tsx";
import { Card, Figures, Picture, ProblemNote, StaleNote } from "../ui/display.tsx";
import { formatCell, formatDecimal } from "../ui/format.ts";
import { useSize } from "../ui/hooks.ts";
import { Layout } from "../ui/layout.tsx";

type Reading = { compass?: Compass | undefined };

const EXAMPLE = { text: "N4 E3 S2 E5 N5 W4\nN2 E9 S3 E2" };
/** The picture is about as high as it is wide, and should fit on a screen. */
const WIDEST_PICTURE = 760;

export const KANGAROO_CONFIG: ViewConfig<Reading> = {
  read: (link) => ({ reading: { compass: linkedChoice(link, "compass", CHOICES.compass) }, settings: {} }),
  write: ({ reading }) => reading,
  sample: () => EXAMPLE,
};

export function KangarooView({ model }: { model: ViewModel<Reading> }) {
  const { content = EXAMPLE, reading } = model.board;
  const opening = useOpened("openTrip", model, { content, ...reading });
  const { ref, width } = useSize();
  const drawing = useQuery(opening.finished?.worker, "drawTrip", { width: Math.min(width, WIDEST_PICTURE) });
  const trip = opening.finished?.result;

  const board = (
    <>
      <p class="hint foldable">
        The kangaroo starts at (0, 0). A move is a direction and a distance, such as N3.
      </p>
      <Editor label="Moves" rows={4} opening={opening} model={model} />
      <div class="foldable">
        <CompassSelect
          usual="English"
          value={reading.compass}
          onChange={(compass) => model.update({ reading: { compass } })}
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
    <Layout model={model} usualName="moves" board={board} facts={facts} startsUnfolded>
      <div class="stack" ref={ref}>
        <StaleNote opening={opening} />
        <ProblemNote problem={trip && drawing.problem} />
        <Picture svg={trip && drawing.result?.picture} name="trip" />
      </div>
    </Layout>
  );
}
