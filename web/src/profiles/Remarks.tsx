import { useCatalogue } from "../api/catalogue";
import type { ActivePreset, Problem } from "../api/types";
import { useSwitching } from "../rules/switching";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Problems } from "../ui/Problems";
import { sentence } from "../ui/words";

export interface PresetsProps {
  presets: ActivePreset[];
  /** Left out where the visitor has no say in the rules. */
  onPresets?: (presets: ActivePreset[]) => void;
}

interface RemarksProps extends PresetsProps {
  errors?: Problem[];
  warnings: Problem[];
}

// A plugin's kind may name a preset by its id.
const NAMED_PRESET = /\bthe (?:rule “(.+?)”|preset ([\w-]+))/;

/** Warnings as plain lines, where there is no room for their cures. */
export function Reasons({ warnings }: { warnings: Problem[] }) {
  return [...new Set(warnings.map(({ message }) => message))].map((message) => (
    <p key={message} className="entry-reason">
      {sentence(message.split(";")[0] ?? message)}
    </p>
  ));
}

/** A profile's problems. Where warnings name a preset as their cure, a button switches that on. */
export function Remarks({ errors, warnings, presets, onPresets }: RemarksProps) {
  const catalogue = useCatalogue();
  const switching = useSwitching(presets, (next) => onPresets?.(next));
  const messages = [...new Set(warnings.map(({ message }) => message))];
  function cureOf(message: string) {
    const [, name, id] = message.match(NAMED_PRESET) ?? [];
    return catalogue.presets.find((preset) => preset.name === name || preset.id === id);
  }
  return (
    <>
      <Problems errors={errors} />
      {[...new Set(messages.map(cureOf))].map((cure) => {
        const button = cure && onPresets && !presets.some(({ id }) => id === cure.id) && (
          <Button size="small" onClick={() => switching.on(cure)}>
            Switch on {cure.name}
          </Button>
        );
        return (
          <Notice key={cure?.id ?? ""} tone="warning" actions={button}>
            {messages
              .filter((message) => cureOf(message) === cure)
              .map((message) => (
                <p key={message}>
                  {sentence(
                    cure ? message.replace(NAMED_PRESET, () => `the rule “${cure.name}”`) : message,
                  )}
                </p>
              ))}
          </Notice>
        );
      })}
    </>
  );
}
