import { useEffect, useState } from "preact/hooks";
import { Check } from "../ui/controls.tsx";
import { Picture } from "../ui/display.tsx";
import { useSize } from "../ui/hooks.ts";

type TrackProps = { svg: string | undefined; name: string; field: number | undefined };

/** A board's picture. Where it is too tall for the screen it scrolls by itself, and keeps `field` in sight. */
export function Track({ svg, name, field }: TrackProps) {
  // The width changes when the picture first comes into view.
  const { ref: host, width } = useSize();
  const [isWhole, setIsWhole] = useState(false);
  useEffect(() => {
    const box = host.current?.querySelector(".drawing");
    const hint = new RegExp(`^Field ${field}\\b`);
    const tile = [...(box?.querySelectorAll("title") ?? [])].find((it) =>
      hint.test(it.textContent),
    )?.parentElement;
    if (!box || !tile) return;
    const [outer, inner] = [box.getBoundingClientRect(), tile.getBoundingClientRect()];
    box.scrollBy({ top: (inner.top + inner.bottom - outer.top - outer.bottom) / 2 });
  }, [svg, field, isWhole, width]);
  return (
    <div class={isWhole ? undefined : "track"} ref={host}>
      <Picture svg={svg} name={name}>
        <Check label="Show all" value={isWhole} onChange={setIsWhole} />
      </Picture>
    </div>
  );
}
