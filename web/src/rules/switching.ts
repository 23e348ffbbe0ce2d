import { toast } from "sonner";
import { useCatalogue } from "../api/catalogue";
import type { ActivePreset, PresetEntry } from "../api/types";
import { ask } from "../ui/ask";
import { presetName, presetNames } from "./labels";
import { type Scope, switchOff, switchOn } from "./selection";

/** Switches presets on and off, asking before a swap and saying what came or went along. */
export function useSwitching(presets: ActivePreset[], onChange: (next: ActivePreset[]) => void) {
  const catalogue = useCatalogue();
  return {
    async on(entry: PresetEntry, scope?: Scope) {
      const outcome = switchOn(presets, entry, catalogue.presets, scope);
      if (outcome.removed.length > 0) {
        const others = presetNames(outcome.removed, catalogue);
        const agreed = await ask({
          title: `${entry.name} conflicts with ${others}`,
          text: `Swapping switches off ${others}.`,
          confirm: "Swap",
        });
        if (!agreed) return;
      }
      onChange(outcome.presets);
      if (outcome.added.length > 0) {
        toast(`${entry.name} needs ${presetNames(outcome.added, catalogue)}, now switched on.`);
      }
    },
    off(id: string) {
      const outcome = switchOff(presets, id, catalogue.presets);
      onChange(outcome.presets);
      if (outcome.removed.length > 0) {
        const others = presetNames(outcome.removed, catalogue);
        toast(`${others} needed ${presetName(id, catalogue)}, and went off with it.`);
      }
    },
  };
}
