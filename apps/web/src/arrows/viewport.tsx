import type { ArrowView, ArrowViewportOptions, Cell } from "@korak/library/browser";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ResultOf, TaskWorker } from "../jobs/task-worker.ts";
import { useQuery } from "../jobs/use-query.ts";
import { Button } from "../ui/controls.tsx";
import { ProblemNote, Svg } from "../ui/display.tsx";
import { formatCell, formatDecimal } from "../ui/format.ts";
import { cellUnder, frameFor, framePlace } from "./camera.ts";
import type { CameraControl } from "./use-camera.ts";
import { useGestures } from "./use-gestures.ts";

interface ViewportProps extends Omit<ArrowViewportOptions, "spotlight"> {
  path?: Cell | undefined;
  gauge?: Cell | undefined;
  withBasin: boolean;
  worker: TaskWorker;
  control: CameraControl;
  /** The cell that is shown at a place. */
  cellAt(place: Cell): Cell;
  onPick(cell: Cell): void;
}

/** A browser paints a scaled element at its full size, so one that is scaled up far would freeze the page. */
const MOST_OVERLAY_SCALE = 2;

function canvasOf({ pixels, view }: ResultOf<"drawFrame">): OffscreenCanvas {
  const canvas = new OffscreenCanvas(view.width, view.height);
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, view.width), 0, 0);
  return canvas;
}

/** The worker draws the frames. Until the next one comes, the last is moved and scaled to fit. */
export function Viewport({ worker, control, cellAt, onPick, ...options }: ViewportProps) {
  const { camera, view } = control;
  const wanted = useRef<ArrowView | undefined>(undefined);
  wanted.current = view && frameFor(view, wanted.current);
  const request = view && wanted.current && { view: wanted.current, legendWidth: view.width, ...options };
  const { result: frame, problem } = useQuery(worker, "drawFrame", request);
  const gestures = useGestures(control, (at) => onPick(cellAt(cellUnder(camera, at))));
  const canvas = useRef<HTMLCanvasElement>(null);
  const cells = useMemo(() => frame && canvasOf(frame), [frame]);
  const place = frame && view && framePlace(frame.view, view);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context || !cells || !place) return;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.imageSmoothingEnabled = false;
    context.drawImage(cells, place.left, place.top, cells.width * place.scale, cells.height * place.scale);
  }, [cells, view]);
  const scale =
    camera.cellSize >= 1
      ? `${formatDecimal(camera.cellSize, 0)} px a cell`
      : `${formatDecimal(1 / camera.cellSize)} cells a pixel`;

  return (
    <>
      <div
        ref={control.ref}
        class="viewport"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys itself.
        tabIndex={0}
        aria-label="Arrow board. Arrow keys move, plus and minus zoom, Enter picks the middle cell."
        {...gestures}
      >
        {place && <canvas ref={canvas} width={view.width} height={view.height} />}
        {place && place.scale <= MOST_OVERLAY_SCALE && (
          <div
            class="frame"
            style={{ transform: `translate(${place.left}px, ${place.top}px) scale(${place.scale})` }}
          >
            <Svg kind="overlay" svg={frame.overlay} />
          </div>
        )}
        <span class="crosshair" />
      </div>
      <div class="zoom">
        {view && (
          <span class="position hint">{`${formatCell(cellAt(cellUnder(camera, [0, 0])))} · ${scale}`}</span>
        )}
        <Button label="Zoom in" onClick={() => control.zoom(2)}>
          +
        </Button>
        <Button label="Zoom out" onClick={() => control.zoom(0.5)}>
          −
        </Button>
        <Button onClick={control.fit}>Fit</Button>
      </div>
      <ProblemNote problem={problem} />
      <Svg kind="legend" svg={frame?.legend} />
    </>
  );
}
