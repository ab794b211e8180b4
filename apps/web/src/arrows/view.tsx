import type { ComponentProps } from "preact";
import { Editor } from "../editor/editor.tsx";
import { useOpened } from "../jobs/use-opened.ts";
import { useQuery } from "../jobs/use-query.ts";
import { Choice } from "../ui/controls.tsx";
import { Card, Figures, JobStatus, StaleNote } from "../ui/display.tsx";
import { stemOf } from "../ui/download.ts";
import { EngineComparison } from "../ui/engine-comparison.tsx";
import { describeRun } from "../ui/format.ts";
import { Layout, ReadingOptions } from "../ui/layout.tsx";
import { figuresOf } from "./describe.ts";
import { Downloads } from "./downloads.tsx";
import { Explorer } from "./explorer.tsx";
import { Generator } from "./generator.tsx";
import { ReadingFields } from "./reading.tsx";
import type { ArrowModel } from "./settings.ts";

const EXAMPLE = { text: "E2 S1 S2 W1 S3\nN1 E2 W2 S2 W4\nE1 N1 E2 W3 N2\nN1 W1 N3 W1 E1\n" };
const ORIGINS = [
  [false, "Random"],
  [true, "Your own"],
] as const;

function Facts(props: Omit<ComponentProps<typeof Downloads>, "hasAreas">) {
  const { worker, result } = props.opened;
  const area = useQuery(worker, "measureAreas", {}).result?.largest;
  return (
    <>
      <Card title="Analysis">
        <Figures figures={figuresOf(result.summary, result.grid.isNetwork, area)} />
        <p class="hint">Analysed in {describeRun(result.run)}</p>
      </Card>
      <Downloads {...props} hasAreas={area !== undefined} />
    </>
  );
}

export function ArrowsView({ model }: { model: ArrowModel }) {
  const { content, reading, title } = model.board;
  const { settings } = model;
  const { generate } = settings;
  const opening = useOpened("openArrows", model, content ? { content, reading } : { generate });
  const opened = opening.finished;
  const fileName = content && ("file" in content ? content.file.name : content.name);
  const disabled = !opening.isCurrent;

  function setOrigin(isOwn: boolean) {
    if (isOwn === Boolean(content)) return;
    if (isOwn && model.kept.length > 0) model.resume(model.kept[0]);
    else model.open(isOwn ? EXAMPLE : undefined);
  }

  const board = (
    <>
      <div class="stack foldable">
        <Choice
          label="Where the board comes from"
          value={Boolean(content)}
          options={ORIGINS}
          onChange={setOrigin}
        />
      </div>
      {content ? (
        <>
          <Editor label="Arrow board text" rows={7} opening={opening} model={model} />
          <ReadingOptions model={model} problem={opening.problem}>
            <ReadingFields reading={reading} onChange={(it) => model.update({ reading: it })} />
          </ReadingOptions>
        </>
      ) : (
        <>
          <Generator recipe={generate} onGenerate={(it) => model.open(undefined, { generate: it })} />
          <JobStatus job={opening} />
        </>
      )}
    </>
  );
  const stem = stemOf(title ?? fileName ?? "arrows");
  const facts = opened && <Facts key={opening.shownId} {...{ opened, settings, stem, disabled }} />;

  return (
    <Layout
      model={model}
      title={`Random, ${generate.width}×${generate.height}`}
      usualName="arrows"
      board={board}
      facts={facts}
    >
      <StaleNote opening={opening} />
      {opened && <Explorer key={opening.shownId} opened={opened} model={model} stem={stem} />}
      {opened && (
        <EngineComparison
          about="Analyse this board on each engine and compare every cell."
          job={{ analyze: opened.input }}
          disabled={disabled}
        />
      )}
    </Layout>
  );
}
