import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** An element's size in whole pixels. It keeps its last size while it is hidden. */
export function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width < 1) return;
      setWidth(Math.round(contentRect.width));
      setHeight(Math.round(contentRect.height));
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return { ref, width, height };
}

/** A switch that calls `step` at a steady pace while it is on, and turns itself off at the end. */
export function useAutoplay(step: () => void, ms: number, isAtEnd: boolean) {
  const [playing, setPlaying] = useState(false);
  const latest = useRef(step);
  latest.current = step;
  useEffect(() => {
    if (isAtEnd) setPlaying(false);
    if (!playing || isAtEnd) return;
    const timer = setInterval(() => latest.current(), ms);
    return () => clearInterval(timer);
  }, [playing, isAtEnd, ms]);
  return [playing, setPlaying] as const;
}
