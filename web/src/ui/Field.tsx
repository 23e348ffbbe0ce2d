import { type ComponentProps, type ReactNode, useId } from "react";
import "./field.css";

interface ControlProps {
  id: string;
  className: string;
  "aria-describedby": string | undefined;
  "aria-invalid": boolean;
}

interface Labelled {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  error?: string;
}

/** A label, a control, and under it the error or else the hint. */
export function Field(props: Labelled & { children: (control: ControlProps) => ReactNode }) {
  const { label, hideLabel, hint, error, children } = props;
  const id = useId();
  const note = error ?? hint;
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? "visually-hidden" : "field-label"}>
        {label}
      </label>
      {children({
        id,
        className: "control",
        "aria-describedby": note ? `${id}-note` : undefined,
        "aria-invalid": error !== undefined,
      })}
      {note && (
        <p id={`${id}-note`} className={error ? "field-error" : "field-hint"} aria-live="polite">
          {note}
        </p>
      )}
    </div>
  );
}

type TextProps<Tag extends "input" | "textarea"> = Labelled &
  Omit<ComponentProps<Tag>, "onChange"> & { onChange?: (text: string) => void };

export function TextField(props: TextProps<"input">) {
  const { label, hideLabel, hint, error, onChange, ...rest } = props;
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => (
        <input
          autoComplete="off"
          {...control}
          {...rest}
          onChange={(event) => onChange?.(event.target.value)}
        />
      )}
    </Field>
  );
}

export function TextArea(props: TextProps<"textarea">) {
  const { label, hideLabel, hint, error, onChange, ...rest } = props;
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => (
        <textarea {...control} {...rest} onChange={(event) => onChange?.(event.target.value)} />
      )}
    </Field>
  );
}

export interface Choice<Value> {
  value: Value;
  label: string;
}

export interface ChoiceProps<Value> extends Labelled {
  choices: readonly Choice<Value>[];
  value: Value;
  disabled?: boolean;
  onChange: (value: Value) => void;
}

export function Select<Value>(props: ChoiceProps<Value>) {
  const { choices, value, disabled, onChange, ...labelled } = props;
  const chosen = choices.find((choice) => choice.value === value);
  return (
    <Field {...labelled}>
      {(control) => (
        <select
          {...control}
          disabled={disabled}
          value={chosen ? String(chosen.value) : ""}
          onChange={(event) => {
            const choice = choices.find((each) => String(each.value) === event.target.value);
            if (choice) onChange(choice.value);
          }}
        >
          {!chosen && <option value="">Choose…</option>}
          {choices.map((choice) => (
            <option key={String(choice.value)} value={String(choice.value)}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
