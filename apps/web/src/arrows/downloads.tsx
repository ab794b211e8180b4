import { CHOICES } from "@korak/library/browser";
import { useState } from "preact/hooks";
import { type Finished, useJob } from "../jobs/use-job.ts";
import { Button, Select } from "../ui/controls.tsx";
import { Card, JobStatus, ProblemNote } from "../ui/display.tsx";
import { download, downloadPicture } from "../ui/download.ts";
import type { Product } from "../worker/arrow-files.ts";
import { browserProblem, type Problem } from "../worker/protocol.ts";
import { OPTION_LABELS } from "../worker/wording.ts";
import { isOn } from "./camera.ts";
import { type ArrowSettings, choicesOn } from "./settings.ts";

const GRIDS = CHOICES.format;
const SHAPES = [...GRIDS, ...CHOICES.vectorFormat];
const PRODUCTS: Record<Product, [title: string, formats: string[]]> = {
  picture: ["Picture", ["png", "svg"]],
  basins: ["Basins", SHAPES],
  streams: ["Streams by order", SHAPES],
  upstream: ["Upstream counts", GRIDS],
  areas: ["Upstream areas in km²", GRIDS],
  catchment: ["Above the picked cell", SHAPES],
  cells: ["Steps and cycles", ["csv", "npy"]],
  board: ["The board", [...GRIDS, "txt"]],
  repaired: ["The board without loops", GRIDS],
};

interface DownloadsProps {
  opened: Finished<"openArrows">;
  settings: ArrowSettings;
  hasAreas: boolean;
  /** How the files' names begin. */
  stem: string;
  disabled: boolean;
}

export function Downloads({ opened: { input, result }, settings, hasAreas, stem, disabled }: DownloadsProps) {
  const job = useJob("makeArrowFile");
  const [chosen, setChosen] = useState<{ product: Product; format: string }>({
    product: "picture",
    format: "png",
  });
  const [problem, setProblem] = useState<Problem>();
  const offered = (Object.keys(PRODUCTS) as Product[]).filter((it) => hasAreas || it !== "areas");
  const product = offered.includes(chosen.product) ? chosen.product : "upstream";
  const [, formats] = PRODUCTS[product];
  const format = formats.includes(chosen.format) ? chosen.format : formats[0];
  const picked = settings.picked && isOn(result.summary, settings.picked) ? settings.picked : undefined;
  const lacksCell = product === "catchment" && !picked;

  async function make() {
    setProblem(undefined);
    const { tool, map } = choicesOn(result.grid, settings);
    const made = await job.start({
      source: input,
      product,
      format,
      map,
      picked,
      isGauge: tool === "catchment",
    });
    if (!made) return;
    if (product !== "picture") return download(new File([made.blob], `${stem}-${product}.${format}`));
    await downloadPicture(await made.blob.text(), stem, format).catch((error) =>
      setProblem(browserProblem(error)),
    );
  }

  return (
    <Card title="Download">
      <div class="downloads">
        <Select
          label="What"
          value={product}
          options={offered.map((it) => [it, PRODUCTS[it][0]] as const)}
          onChange={(it) => setChosen({ ...chosen, product: it })}
        />
        <Select
          label={OPTION_LABELS.format}
          value={format}
          options={formats.map((it) => [it, `.${it}`] as const)}
          onChange={(it) => setChosen({ product, format: it })}
        />
        <Button disabled={disabled || lacksCell} onClick={make}>
          Download
        </Button>
      </div>
      {product === "basins" && !GRIDS.includes(format) && <p class="hint">The ten largest, as polygons.</p>}
      {product === "catchment" && (lacksCell || GRIDS.includes(format)) && (
        <p class="hint">
          {lacksCell ? "Pick a cell first." : "Cells whose path includes it get 0, and others −1."}
        </p>
      )}
      <JobStatus job={{ ...job, retry: make }} />
      <ProblemNote problem={problem} />
    </Card>
  );
}
