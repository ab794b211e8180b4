import { useRef } from "preact/hooks";
import { dragged, type Offset, stepped } from "./camera.ts";
import type { CameraControl } from "./use-camera.ts";

const TAP_PIXELS = 6;
const WHEEL_LINE_PIXELS = 30;
const KEY_STEPS: Record<string, Offset> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function offsetOf({ currentTarget, clientX, clientY }: MouseEvent): Offset {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  return [clientX - left - width / 2, clientY - top - height / 2];
}

const distance = (a: Offset, b: Offset) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The viewport's event handlers, for mouse, touch and keyboard. */
export function useGestures({ move, zoom, fit }: CameraControl, onTap: (at: Offset) => void) {
  const touch = useRef({ pointers: new Map<number, Offset>(), isTap: false }).current;
  const { pointers } = touch;
  const tapMiddle = () => onTap([0, 0]);
  const keys: Record<string, () => void> = {
    "+": () => zoom(2),
    "=": () => zoom(2),
    "-": () => zoom(0.5),
    0: fit,
    Enter: tapMiddle,
    " ": tapMiddle,
  };

  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, offsetOf(event));
      touch.isTap = pointers.size === 1;
    },
    onPointerMove(event: PointerEvent) {
      const [from, to] = [pointers.get(event.pointerId), offsetOf(event)];
      if (!from || (touch.isTap && distance(from, to) < TAP_PIXELS)) return;
      touch.isTap = false;
      pointers.set(event.pointerId, to);
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      if (!other) return move((old) => dragged(old, [to[0] - from[0], to[1] - from[1]]));
      // The point between two fingers follows them, and the scale follows their distance.
      move((old) => dragged(old, [(to[0] - from[0]) / 2, (to[1] - from[1]) / 2]));
      const middle: Offset = [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2];
      zoom((distance(to, other) || 1) / (distance(from, other) || 1), middle);
    },
    onPointerUp(event: PointerEvent) {
      if (pointers.delete(event.pointerId) && touch.isTap) onTap(offsetOf(event));
    },
    onPointerCancel(event: PointerEvent) {
      pointers.delete(event.pointerId);
    },
    onWheel(event: WheelEvent) {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS);
      // A pinch on a touchpad arrives as a slow wheel with Ctrl held.
      zoom(2 ** (-pixels / (event.ctrlKey ? 80 : 250)), offsetOf(event));
    },
    onKeyDown(event: KeyboardEvent) {
      const step = KEY_STEPS[event.key];
      if (event.ctrlKey || event.metaKey || event.altKey || !(step || keys[event.key])) return;
      event.preventDefault();
      const times = event.shiftKey ? 10 : 1;
      if (step) move((old) => stepped(old, [step[0] * times, step[1] * times]), true);
      else keys[event.key]();
    },
  };
}
