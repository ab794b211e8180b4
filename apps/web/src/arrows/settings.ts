import { type ArrowMap, type Cell, CHOICES, type GenerateOptions } from "@korak/library/browser";
import { linkedChoice, linkedNumber } from "../state/link.ts";
import type { ViewConfig } from "../state/view.ts";
import type { ViewModel } from "../state/view-model.ts";
import type { Reading } from "../worker/arrows.ts";
import { linkedReading } from "./reading.tsx";

const TOOLS = ["path", "basin", "catchment", "players"] as const;
type Tool = (typeof TOOLS)[number];

export interface ArrowSettings {
  /** The board, unless the user has given one. */
  generate: GenerateOptions;
  /** What a click does. Until one is chosen, it follows the kind of board. */
  tool: Tool | undefined;
  map: ArrowMap;
  picked: Cell | undefined;
  starts: Cell[];
}

export type ArrowModel = ViewModel<Reading, ArrowSettings>;

const MOST_LINKED_PLAYERS = 500;

function linkedGenerator(link: URLSearchParams): GenerateOptions {
  const [width, height] = innerWidth < 600 ? [9, 9] : [22, 12];
  return {
    width: linkedNumber(link, "width") ?? width,
    height: linkedNumber(link, "height") ?? height,
    pattern: linkedChoice(link, "pattern", CHOICES.pattern) ?? "short",
    seed: linkedNumber(link, "seed") ?? 90,
  };
}

function linkedCells(link: URLSearchParams, key: string): Cell[] {
  const pairs = [...(link.get(key) ?? "").matchAll(/(\d+)\.(\d+)/g)].slice(0, MOST_LINKED_PLAYERS);
  return pairs.map(([, x, y]) => [Number(x), Number(y)]);
}

export const ARROWS_CONFIG: ViewConfig<Reading, ArrowSettings> = {
  read(link) {
    const starts = linkedCells(link, "players");
    const settings = {
      generate: linkedGenerator(link),
      tool: linkedChoice(link, "tool", TOOLS) ?? (starts.length > 0 ? "players" : undefined),
      map: linkedChoice(link, "map", CHOICES.map) ?? "basins",
      picked: linkedCells(link, "path")[0],
      starts,
    };
    return { reading: linkedReading(link), settings };
  },
  write: ({ content, reading }, { generate, tool, map, picked, starts }) => ({
    ...(content ? reading : generate),
    tool,
    map: map === "basins" ? undefined : map,
    path: picked?.join("."),
    players: starts.map((it) => it.join(".")).join("_") || undefined,
  }),
  fresh: { picked: undefined, starts: [] },
};

/** The tool and the colours in use. Those chosen for a river network give way on another board. */
export function choicesOn(
  { isNetwork }: { isNetwork: boolean },
  { tool, map }: ArrowSettings,
): { tool: Tool; map: ArrowMap } {
  if (isNetwork) return { tool: tool ?? "catchment", map };
  return {
    tool: tool && tool !== "catchment" ? tool : "path",
    map: map === "streams" ? "basins" : map,
  };
}
