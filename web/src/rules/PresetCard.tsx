import { useId } from "react";
import { useCatalogue } from "../api/catalogue";
import type { ActivePreset, PresetEntry } from "../api/types";
import { SchemaForm } from "../schema-form/SchemaForm";
import { isRecord } from "../storage/json";
import { Segmented, Switch } from "../ui/Toggles";
import { optionsOf, presetNames, SCOPES, wordsOf } from "./labels";
import { switchOn, withOptions } from "./selection";
import { useSwitching } from "./switching";

interface PresetCardProps {
  entry: PresetEntry;
  presets: ActivePreset[];
  /** The side and the options that were searched for. */
  asked?: ActivePreset;
  onChange: (presets: ActivePreset[]) => void;
}

export function PresetCard({ entry, presets, asked, onChange }: PresetCardProps) {
  const catalogue = useCatalogue();
  const switching = useSwitching(presets, onChange);
  const descriptionId = useId();
  const active = presets.find((preset) => preset.id === entry.id);
  const side = entry.scopes.find((each) => each !== "both" && each === asked?.scope);
  const { added, removed } = switchOn(presets, entry, catalogue.presets, active?.scope ?? side);
  const shown = active ?? asked;
  const { name, description } = shown ? wordsOf(shown, catalogue) : entry;
  return (
    <li className="preset" data-active={active !== undefined}>
      <Switch
        label={asked ? name : entry.name}
        checked={active !== undefined}
        aria-describedby={descriptionId}
        onChange={(on) =>
          on ? switching.on(entry, side, asked?.options) : switching.off(entry.id)
        }
      />
      <div id={descriptionId} className="preset-description quiet">
        <p>{description}</p>
        {added.length > 0 && <p className="preset-tie">Needs {presetNames(added, catalogue)}.</p>}
        {removed.length > 0 && (
          <p className="preset-tie">Conflicts with {presetNames(removed, catalogue)}.</p>
        )}
      </div>
      {active && entry.scopes.length > 1 && (
        <Segmented
          label={`Who gets ${entry.name}`}
          hideLabel
          choices={SCOPES.filter(({ value }) => entry.scopes.includes(value))}
          value={active.scope}
          onChange={(scope) => switching.on(entry, scope)}
        />
      )}
      {active && optionsOf(active, catalogue).length > 0 && (
        <SchemaForm
          schema={entry.options}
          value={active.options}
          onChange={(next) => onChange(withOptions(presets, entry.id, isRecord(next) ? next : {}))}
        />
      )}
    </li>
  );
}
