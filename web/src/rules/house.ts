import { post } from "../api/http";
import type {
  ActivePreset,
  FullSetup,
  HouseRule,
  PresetEntry,
  Problem,
  RuleOrigin,
  SetupPreview,
} from "../api/types";
import { isHouseRule, ruleIdFrom, ruleLibrary, withRule } from "../builder/rules";
import { LONGEST_NAME } from "../library/library";
import { isEqual } from "../storage/json";
import { capitalize } from "../ui/words";
import { switchAllOn } from "./selection";

/** The part of a setup that the rules drawer changes. */
export interface RuleSet {
  presets: ActivePreset[];
  rules: HouseRule[];
}

/** Rules to join a game's. `replaced` is the id of the house rule whose place they take. */
export interface Addition extends RuleSet {
  replaced?: string;
}

/** The game's rules with these among them, and the ids of the presets that had to go. */
export function joined(setup: FullSetup, addition: Addition, entries: PresetEntry[]) {
  const { presets, removed } = switchAllOn(setup.presets, addition.presets, entries);
  let rules = (setup.rules ?? []).filter(isHouseRule);
  for (const rule of addition.rules.filter(isHouseRule)) {
    rules = withRule(rules, rule, addition.replaced);
  }
  const set: RuleSet = { presets, rules };
  return { set, removed };
}

/** A new rule that has only its name. */
export function ruleCalled(words: string): HouseRule | null {
  const name = capitalize([...words.trim()].slice(0, LONGEST_NAME).join(""));
  const rule = { version: 1, id: ruleIdFrom(name), name, description: "", blocks: [] };
  return name ? { ...rule, scope: "both" } : null;
}

/** The rule with an id that no other rule of the game has, so that it joins them. */
export function asNewcomer<Rule extends { id: string }>(rule: Rule, { rules = [] }: FullSetup) {
  const isTaken = (id: string) => rules.some((each) => each.id === id && !isEqual(each, rule));
  let { id } = rule;
  for (let count = 2; isTaken(id); count++) id = `${ruleIdFrom(rule.id)}-${count}`;
  return { ...rule, id };
}

/** All of a setup that decides which pieces and squares a rule can name. */
export function boardOf({ layout, fen, pieces, zones }: FullSetup) {
  return { layout, fen, pieces, zones };
}

/** The recipe that makes just this rule. Null if none does, or if the server cannot be asked. */
export function originOf(rule: HouseRule, setup: FullSetup): Promise<RuleOrigin | null> {
  const query = { rule, setup: boardOf(setup) };
  return post<RuleOrigin | null>("recipes/origin", query).catch(() => null);
}

function isSaved(rule: HouseRule): boolean {
  const { id, scope } = rule;
  return ruleLibrary.read().entries.some(({ value }) => isEqual({ ...value, id, scope }, rule));
}

/** Whether the rule is kept nowhere else: neither in the library nor in the book. */
export async function isOnlyCopy(rule: HouseRule, setup: FullSetup): Promise<boolean> {
  return !isSaved(rule) && (await originOf(rule, setup)) === null;
}

/** The place among a setup's house rules of the one that is at fault, if one is. */
export function ruleAtFault({ path = [] }: Problem): number | undefined {
  return path[0] === "rules" && typeof path[1] === "number" ? path[1] : undefined;
}

/** The problem in a player's words, where it has any. */
export function plainly(problem: Problem): Problem {
  return { ...problem, message: problem.plain ?? problem.message };
}

/** What a preview of a game with these house rules says of one of them. */
export function reportOn(id: string, rules: HouseRule[], preview: SetupPreview | undefined) {
  const previewed = preview?.setup?.rules ?? rules;
  const about = (problems: Problem[] = []) =>
    problems.filter((problem) => previewed[ruleAtFault(problem) ?? -1]?.id === id).map(plainly);
  const told = preview?.rules?.houseRules.find(({ rule }) => rule.id === id);
  return {
    /** Its narration, unless its name says the same. */
    text: told && told.text !== `${told.rule.name}.` ? told.text : undefined,
    errors: about(preview?.errors),
    warnings: about(preview?.warnings),
  };
}
