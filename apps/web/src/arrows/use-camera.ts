import type { Cell } from "@korak/library/browser";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useSize } from "../ui/hooks.ts";
import {
  around,
  between,
  type Camera,
  fitted,
  type Offset,
  overBoard,
  type Size,
  viewOf,
  zoomed,
} from "./camera.ts";

const GLIDE_MS = 220;
const READABLE_CELL = 44;

export type CameraControl = ReturnType<typeof useCamera>;

/** The camera over a board. It follows a finger at once, and glides after a button or a key. */
export function useCamera(board: Size) {
  const { ref, width, height } = useSize();
  const whole = useMemo(() => fitted(board, { width, height }), [board, width, height]);
  // With no camera of its own, the view fits the board at any size of the page.
  const [goal, setGoal] = useState<{ camera?: Camera; glideFrom?: Camera | undefined; since?: number }>({});
  const [, setClock] = useState(0);
  // An edit may have made the board smaller.
  const camera = useMemo(() => (goal.camera ? overBoard(goal.camera, board) : whole), [goal, whole]);
  const share = Math.min((performance.now() - (goal.since ?? 0)) / GLIDE_MS, 1);
  const shown = goal.glideFrom && share < 1 ? between(goal.glideFrom, camera, 1 - (1 - share) ** 2) : camera;
  useEffect(() => {
    if (shown === camera) return;
    const request = requestAnimationFrame(setClock);
    return () => cancelAnimationFrame(request);
  });

  const glide = () =>
    matchMedia("(prefers-reduced-motion)").matches ? {} : { glideFrom: shown, since: performance.now() };
  const move = (change: (old: Camera) => Camera, smoothly = false) =>
    setGoal((old) => ({ camera: overBoard(change(old.camera ?? whole), board), ...(smoothly && glide()) }));

  return {
    ref,
    camera,
    view: useMemo(
      () => (width > 0 && height > 0 ? viewOf(shown, { width, height }) : undefined),
      [shown, width, height],
    ),
    move,
    zoom: (factor: number, about?: Offset) =>
      move((old) => zoomed(old, factor, about ?? [0, 0], whole), !about),
    fit: () => setGoal(glide()),
    show: (bounds: [Cell, Cell]) =>
      move(() => around(bounds, { width, height }, Math.max(whole.cellSize, READABLE_CELL)), true),
    visit: ([x, y]: Cell) =>
      move((old) => ({ x: x + 0.5, y: y + 0.5, cellSize: Math.max(old.cellSize, READABLE_CELL) }), true),
  };
}
