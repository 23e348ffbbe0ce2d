import type { Share } from "../api/types";
import type { Format } from "../editing/desk";
import type { Draft } from "./draft";
import { type CustomModifier, idFrom, modifierLibrary } from "./library";
import { type HouseRule, ruleIdFrom, ruleLibrary } from "./rules";
import { fromStored, toStored } from "./tree";

export interface Described {
  name: string;
  description: string;
}

/** What the builder builds. */
export interface Subject<Value extends Described> {
  /** As a block's `usedIn` names it. */
  id: "modifier" | "rule";
  kind: Share["kind"];
  title: string;
  /** What an empty editor says. */
  invitation: { heading: string; text: string };
  format: Format<Value, Draft>;
}

/** Under a new name it is another, with an id of its own. */
function heading({ kept, description, ...draft }: Draft, idOf: (name: string) => string) {
  const name = draft.name.trim();
  return {
    version: kept.version,
    id: name === kept.name ? kept.id : idOf(name),
    name,
    description,
  };
}

function blank(name: string, idOf: (name: string) => string): Draft {
  return { kept: { version: 1, id: idOf(name), name }, name, description: "", tree: [] };
}

export const MODIFIER: Subject<CustomModifier> = {
  id: "modifier",
  kind: "customModifier",
  title: "Custom modifier editor",
  invitation: {
    heading: "Invent an ability",
    text: "A trigger says when, and the actions inside it say what happens. A trait holds all the time.",
  },
  format: {
    library: modifierLibrary,
    toDraft(modifier) {
      if (!modifier) return blank(modifierLibrary.freeName("My modifier"), idFrom);
      const { version, id, name, description, primitives } = modifier;
      return { kept: { version, id, name }, name, description, tree: primitives.map(fromStored) };
    },
    toValue: (draft) => ({ ...heading(draft, idFrom), primitives: draft.tree.map(toStored) }),
  },
};

export const RULE: Subject<HouseRule> = {
  id: "rule",
  kind: "houseRule",
  title: "House rule editor",
  invitation: {
    heading: "Make a house rule",
    text:
      "Pick a block, then tap its blanks to fill them in. A rule forbids or demands moves. " +
      "A trigger says when, and the actions inside it say what happens.",
  },
  format: {
    library: ruleLibrary,
    toDraft(rule) {
      if (!rule) return blank(ruleLibrary.freeName("My rule"), ruleIdFrom);
      const { version, id, name, description, scope, blocks } = rule;
      return {
        kept: { version, id, name },
        name,
        description,
        scope,
        tree: blocks.map(fromStored),
      };
    },
    toValue: (draft) => ({
      ...heading(draft, ruleIdFrom),
      scope: draft.scope ?? "both",
      blocks: draft.tree.map(toStored),
    }),
  },
};
