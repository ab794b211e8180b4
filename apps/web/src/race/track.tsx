import { useEffect, useRef } from "preact/hooks";
import { Picture } from "../ui/display.tsx";

/** A board's picture. Where it is too tall for the screen it scrolls by itself, and keeps `field` in sight. */
export function Track({
  svg,
  name,
  field,
}: {
  svg: string | undefined;
  name: string;
  field: number | undefined;
}) {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const box = host.current?.querySelector(".drawing");
    const hint = new RegExp(`^Field ${field}\\b`);
    const tile = [...(box?.querySelectorAll("title") ?? [])].find((it) =>
      hint.test(it.textContent),
    )?.parentElement;
    if (!box || !tile) return;
    const [outer, inner] = [box.getBoundingClientRect(), tile.getBoundingClientRect()];
    box.scrollBy({ top: (inner.top + inner.bottom - outer.top - outer.bottom) / 2 });
  }, [svg, field]);
  return (
    <div class="track" ref={host}>
      <Picture svg={svg} name={name} />
    </div>
  );
}
