import { Check } from "lucide-react";
import type { ComponentProps } from "react";
import type { ChoiceProps } from "./Field";
import "./chip.css";
import "./field.css";

/** A small label. */
export function Badge({ className = "", ...rest }: ComponentProps<"span">) {
  return <span className={`chip ${className}`} {...rest} />;
}

/** A small button. With `aria-pressed` it is a toggle. */
export function Chip({ className = "", ...rest }: ComponentProps<"button">) {
  return <button type="button" className={`chip ${className}`} {...rest} />;
}

interface ChipGroupProps<Value> extends Omit<ChoiceProps<Value>, "value" | "onChange"> {
  value: readonly Value[];
  onChange: (chosen: Value[]) => void;
}

/** Any number out of a few choices. */
export function ChipGroup<Value>(props: ChipGroupProps<Value>) {
  const { label, hideLabel, hint, error, choices, value, onChange } = props;
  const all = choices.map((choice) => choice.value);
  const toggle = (item: Value) =>
    onChange(all.filter((each) => value.includes(each) !== (each === item)));
  const note = error ?? hint;
  return (
    <fieldset className="field">
      <legend className={hideLabel ? "visually-hidden" : "field-label"}>{label}</legend>
      <div className="row">
        {choices.map((choice) => (
          <Chip
            key={choice.label}
            aria-pressed={value.includes(choice.value)}
            onClick={() => toggle(choice.value)}
          >
            {value.includes(choice.value) && <Check aria-hidden />}
            {choice.label}
          </Chip>
        ))}
      </div>
      {note && <p className={error ? "field-error" : "field-hint"}>{note}</p>}
    </fieldset>
  );
}
