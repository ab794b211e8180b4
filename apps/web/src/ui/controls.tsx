import { ALPHABETS, CHOICES, type Compass } from "@korak/library/browser";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { OPTION_LABELS } from "../worker/wording.ts";
import { parseDecimal, parseWhole } from "./numbers.ts";

interface Control<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

type Options<Value> = { options: readonly (readonly [value: Value, text: string])[] };

/** A row of buttons of which one is pressed. */
export function Choice<Value>({ label, value, options, onChange }: Control<Value> & Options<Value>) {
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map(([option, text]) => (
        <button key={text} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function Select<Value>({ label, value, options, onChange }: Control<Value> & Options<Value>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
      >
        {options.map(([, text], at) => (
          <option key={text} value={at}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Check({ label, value, onChange }: Control<boolean>) {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} /> {label}
    </label>
  );
}

/** `usual` names what happens when no alphabet is chosen. */
export function CompassSelect(props: Omit<Control<Compass | undefined>, "label"> & { usual: string }) {
  const named = CHOICES.compass.map((it) => [it, `${it}: ${[...ALPHABETS[it]].join(" ")}`] as const);
  return <Select {...props} label={OPTION_LABELS.compass} options={[[undefined, props.usual], ...named]} />;
}

interface NumberProps extends Control<number | undefined> {
  placeholder?: string;
  /** Takes signs and fractions too. */
  isDecimal?: boolean;
}

/**
 * An empty field is `undefined`. Text that is no number is refused here, and holds back the field's form; the
 * library judges the range. It is a text field because a number field reads `1.000.000` as 1.
 */
export function NumberField({ label, value, onChange, placeholder, isDecimal = false }: NumberProps) {
  const parse = (text: string) =>
    text.trim() ? (isDecimal ? parseDecimal : parseWhole)(text.trim()) : undefined;
  const [typed, setTyped] = useState<{ text: string; value: number | undefined }>();
  const text = typed && typed.value === value ? typed.text : String(value ?? "");
  const refusal = Number.isNaN(parse(text)) ? `Write a ${isDecimal ? "" : "whole "}number.` : "";
  return (
    <div class="field">
      <label>
        <span>{label}</span>
        <input
          inputMode={isDecimal ? "text" : "numeric"}
          value={text}
          placeholder={placeholder}
          aria-invalid={refusal !== ""}
          ref={(input) => input?.setCustomValidity(refusal)}
          onInput={({ currentTarget: { value: latest } }) => {
            const number = parse(latest);
            setTyped({ text: latest, value: Number.isNaN(number) ? value : number });
            if (!Number.isNaN(number)) onChange(number);
          }}
        />
      </label>
      {refusal && <small role="alert">{refusal}</small>}
    </div>
  );
}

/** Its fields must be valid, and Enter in one submits it. */
export function Form({
  onSubmit,
  ...rest
}: {
  class: string;
  onSubmit(): void;
  children: ComponentChildren;
}) {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  return <form {...rest} onSubmit={submit} />;
}

interface ButtonProps {
  /** Without it, the button submits its form. */
  onClick?(): void;
  primary?: boolean;
  disabled?: boolean;
  label?: string;
  children: ComponentChildren;
}

/** A disabled button stays focusable, so that the keyboard does not lose its place. */
export function Button({ onClick, primary, disabled = false, label, children }: ButtonProps) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={primary ? "button primary" : "button"}
      aria-disabled={disabled}
      aria-label={label}
      onClick={(event) => (disabled ? event.preventDefault() : onClick?.())}
    >
      {children}
    </button>
  );
}
