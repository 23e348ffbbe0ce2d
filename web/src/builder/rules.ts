import type { ActivePreset, JsonObject } from "../api/types";
import { Library } from "../library/library";
import { isAlike } from "../storage/json";
import { asText, isTree, respelled, type StoredBlock, salvageBlocks } from "./library";

const SCOPES = ["both", "white", "black"] as const;
// With room for a number after it.
const LONGEST_ID = 36;

/** A house rule as the server writes it, with its defaults filled in. */
export type HouseRule = {
  version: number;
  id: string;
  name: string;
  description: string;
  scope: ActivePreset["scope"];
  blocks: StoredBlock[];
};

export function isHouseRule(value: unknown): value is HouseRule {
  return isTree(value, "blocks") && SCOPES.some((scope) => scope === value.scope);
}

export function ruleIdFrom(name: string): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain.match(/[a-z0-9]+/g) ?? ["rule"];
  return words.join("-").slice(0, LONGEST_ID).replace(/-$/, "");
}

/** A rule that may have a fault, or leave out its defaults, as the editor can show it. */
export function salvageRule(content: JsonObject): HouseRule | undefined {
  const keys = ["version", "id", "name", "description", "scope", "blocks"];
  const { version = 1, id, name, description, scope, blocks } = respelled(content, keys);
  if (Number(version) !== 1 || blocks === undefined) return undefined;
  return {
    version: 1,
    id:
      typeof id === "string" && id.length <= 40 && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(id)
        ? id
        : ruleIdFrom(asText(name)),
    name: asText(name),
    description: asText(description),
    scope: SCOPES.find((each) => each === scope) ?? "both",
    blocks: salvageBlocks(blocks, 1),
  };
}

/**
 * A game's rules with this one in place of the one with the id `replaced`, or else after them. It
 * gets an id that no other has. A rule that is there already is not added again.
 */
export function withRule(rules: HouseRule[], rule: HouseRule, replaced?: string): HouseRule[] {
  const at = rules.findIndex(({ id }) => id === replaced);
  if (at < 0 && rules.some((each) => isAlike({ ...each, id: rule.id }, rule))) return rules;
  const taken = rules.filter((_, index) => index !== at).map(({ id }) => id);
  let { id } = rule;
  for (let count = 2; taken.includes(id); count++) id = `${ruleIdFrom(rule.id)}-${count}`;
  return at < 0 ? [...rules, { ...rule, id }] : rules.with(at, { ...rule, id });
}

export const ruleLibrary = new Library({
  key: "houserules:house-rules:v1",
  noun: "house rule",
  accepts: isHouseRule,
  files: { kind: "houseRule", pick: ({ houseRule }) => houseRule, salvage: salvageRule },
});
