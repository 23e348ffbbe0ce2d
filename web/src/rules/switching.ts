import { toast } from "sonner";
import { useCatalogue } from "../api/catalogue";
import type { ActivePreset, Catalogue, FullSetup, PresetEntry } from "../api/types";
import { ask } from "../ui/ask";
import { useLatest } from "../ui/latest";
import { type Addition, joined, type RuleSet } from "./house";
import { presetName, presetNames } from "./labels";
import { type Scope, switchOff, switchOn, withOptions } from "./selection";

async function maySwap(name: string, removed: string[], catalogue: Catalogue): Promise<boolean> {
  const others = presetNames(removed, catalogue);
  const title = `${name} conflicts with ${others}`;
  return !others || ask({ title, text: `Swapping switches off ${others}.`, confirm: "Swap" });
}

/** Resolves to a game's rules with more among them, or to null if the player will have no swap. */
export function useSwapping(setup: FullSetup) {
  const catalogue = useCatalogue();
  const latest = useLatest(setup);
  return async (addition: Addition): Promise<RuleSet | null> => {
    const { set, removed } = joined(latest.current, addition, catalogue.presets);
    return (await maySwap("This", removed, catalogue)) ? set : null;
  };
}

/** Adds rules to a game's, asking before a swap. Resolves to whether it did. */
export function useJoining(setup: FullSetup, onChange: (set: RuleSet) => void) {
  const swapIn = useSwapping(setup);
  return async (addition: Addition): Promise<boolean> => {
    const set = await swapIn(addition);
    if (set) onChange(set);
    return set !== null;
  };
}

/** Switches presets on and off, asking before a swap and saying what came or went along. */
export function useSwitching(presets: ActivePreset[], onChange: (next: ActivePreset[]) => void) {
  const catalogue = useCatalogue();
  return {
    async on(entry: PresetEntry, scope?: Scope, options?: ActivePreset["options"]) {
      const outcome = switchOn(presets, entry, catalogue.presets, scope);
      if (!(await maySwap(entry.name, outcome.removed, catalogue))) return;
      onChange(options ? withOptions(outcome.presets, entry.id, options) : outcome.presets);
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
