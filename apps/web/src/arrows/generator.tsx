import { CHOICES, type GenerateOptions, seedOrRandom } from "@korak/library/browser";
import { useEffect, useState } from "preact/hooks";
import { Button, Form, NumberField, Select } from "../ui/controls.tsx";

const PATTERNS = { short: "Short hops", far: "Far jumps", snake: "One snake", rivers: "Rivers" };
const PRESETS = [{ width: 22, height: 12 }, ...[256, 4096].map((side) => ({ width: side, height: side }))];

type Draft = { [Name in keyof GenerateOptions]?: GenerateOptions[Name] | undefined };

interface GeneratorProps {
  /** The board on show. The fields follow it when it changes. */
  recipe: GenerateOptions;
  onGenerate(options: GenerateOptions): void;
}

export function Generator({ recipe, onGenerate }: GeneratorProps) {
  const [draft, setDraft] = useState<Draft>({});
  useEffect(() => setDraft({}), [recipe]);
  const { width = 0, height = 0, pattern, seed } = { ...recipe, ...draft };
  const field = <Name extends keyof Draft>(name: Name) => ({
    value: { ...recipe, ...draft }[name],
    onChange: (value: Draft[Name]) => setDraft({ ...draft, [name]: value }),
  });

  // The seed is settled here, so that a link and the comparison of the engines get the same board.
  const generate = (more: Partial<GenerateOptions> = {}) =>
    onGenerate({ width, height, pattern, seed: seed ?? seedOrRandom(undefined), ...more });

  return (
    <Form class="stack foldable" onSubmit={generate}>
      <div class="pair">
        <NumberField label="Width" {...field("width")} />
        <NumberField label="Height" {...field("height")} />
        <Select
          label="Pattern"
          {...field("pattern")}
          options={CHOICES.pattern.map((it) => [it, PATTERNS[it]] as const)}
        />
        <NumberField label="Seed" placeholder="random" {...field("seed")} />
      </div>
      <div class="row">
        <Button primary>Generate</Button>
        <Button onClick={() => generate({ seed: seedOrRandom(undefined) })}>Shuffle</Button>
      </div>
      <div class="row">
        {PRESETS.map((size) => (
          <Button key={size.width} onClick={() => generate(size)}>{`${size.width}×${size.height}`}</Button>
        ))}
      </div>
    </Form>
  );
}
