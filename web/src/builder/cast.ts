import { createContext } from "react";
import type { Catalogue } from "../api/types";
import type { Choice } from "../ui/Field";
import { entryOf, isTrigger } from "./language";
import type { Block } from "./tree";
import { ownerLabel } from "./wording";

/** The pieces that can be named at one place in a tree. */
export interface Cast {
  /** What "self" is called there. */
  own: string;
  /** The pieces of the event, if a trigger around the place has any. */
  roles: string[];
  /** Says which of those has the trigger. */
  hint: string | undefined;
}

export function castWithin(catalogue: Catalogue, around: Block[]): Cast {
  const at = around.findLastIndex((each) => isTrigger(catalogue, each));
  const trigger = around[at];
  const entry = trigger && entryOf(catalogue, trigger);
  const holder = ownerLabel(catalogue, around.slice(0, at + 1)).toLowerCase();
  return {
    own: ownerLabel(catalogue, around),
    roles: entry?.roles ?? [],
    hint: entry?.ownRole ? `In “${entry.label}”, ${holder} is the ${entry.ownRole}.` : undefined,
  };
}

/** A chosen role stays on offer after a move to a trigger that lacks it, so that it shows. */
export function roleChoices({ own, roles }: Cast, chosen: string): Choice<string>[] {
  const offered = roles.filter((role) => `The ${role}` !== own);
  const others = new Set(chosen === "self" ? offered : [...offered, chosen]);
  return [
    { value: "self", label: own },
    ...[...others].map((role) => ({ value: role, label: `The ${role}` })),
  ];
}

/** The cast that a block's parameters see. */
export const CastContext = createContext<Cast>({ own: "", roles: [], hint: undefined });
