import { useState } from "react";
import type { ActivePreset, FullSetup } from "../api/types";
import type { CustomModifier } from "./library";
import type { Block } from "./tree";

/** The piece and the rules with which a modifier is tried. */
export interface Showcase {
  pieceType: string;
  presets: ActivePreset[];
}

/**
 * The rules are those that the blocks need, until the player chooses others. Rules that are chosen
 * `onlyFor` a tree, as a template's are, lapse when that is edited.
 */
export function useShowcase(tree: Block[]) {
  const [pieceType, setPieceType] = useState("knight");
  const [rules, setRules] = useState<{ presets: ActivePreset[]; onlyFor?: Block[] }>();
  return {
    pieceType,
    presetsOr(needed: string[]): ActivePreset[] {
      if (rules && (rules.onlyFor ?? tree) === tree) return rules.presets;
      return needed.map((id) => ({ id, scope: "both", options: {} }));
    },
    change(change: Partial<Showcase>, onlyFor?: Block[]) {
      if (change.pieceType) setPieceType(change.pieceType);
      if (change.presets) setRules({ presets: change.presets, onlyFor });
    },
  };
}

/** A game in which both sides' pieces of one type have the modifier. */
export function setupFor(modifier: CustomModifier, { pieceType, presets }: Showcase): FullSetup {
  const profile = {
    version: 1,
    name: modifier.name,
    description: modifier.description,
    perType: [{ kind: "custom", pieceType, color: "both", value: modifier.id }],
    customModifiers: [modifier],
  };
  return { version: 1, layout: "classic", fen: null, presets, profile, seed: null };
}
