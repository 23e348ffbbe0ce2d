import { type ComponentProps, type ReactNode, useId } from "react";
import type { ChoiceProps } from "./Field";
import "./field.css";
import "./toggles.css";

interface SwitchProps extends Omit<ComponentProps<"input">, "onChange"> {
  label: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, onChange, ...rest }: SwitchProps) {
  return (
    <label className="switch">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        onChange={(event) => onChange(event.target.checked)}
        {...rest}
      />
    </label>
  );
}

/** A few choices side by side, as radio buttons. */
export function Segmented<Value>(props: ChoiceProps<Value>) {
  const { label, hideLabel, hint, choices, value, disabled, onChange } = props;
  const name = useId();
  return (
    <fieldset className="field" disabled={disabled}>
      <legend className={hideLabel ? "visually-hidden" : "field-label"}>{label}</legend>
      <div className="segmented">
        {choices.map((choice) => (
          <label key={choice.label}>
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
            {choice.label}
          </label>
        ))}
      </div>
      {hint && <p className="field-hint">{hint}</p>}
    </fieldset>
  );
}
