import type { FullSetup, HouseRule } from "../api/types";
import { openLayer, useOpening } from "../app/navigation";
import { LazyRuleBuilder } from "../builder/LazyRuleBuilder";
import { type HouseRule as Draft, ruleIdFrom, ruleLibrary } from "../builder/rules";
import { LONGEST_NAME } from "../library/library";
import { type RecipeChoice, RecipeDialog } from "../recipes/RecipeDialog";
import { isEqual } from "../storage/json";
import { capitalize } from "../ui/words";
import type { RuleSet } from "./house";
import { useJoining } from "./switching";

const RECIPE = "recipe";

export function openRecipe(choice: RecipeChoice) {
  openLayer(RECIPE, choice);
}

/** Opens the builder on a rule, which then takes the place of the game's rule with its id. */
export function openBlocks(rule: HouseRule | null) {
  openLayer(ruleLibrary.noun, rule);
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

interface RuleEditorsProps {
  setup: FullSetup;
  onChange: (set: RuleSet) => void;
}

/** Where a game's house rules are made and changed: a recipe's blanks, and the builder. */
export function RuleEditors({ setup, onChange }: RuleEditorsProps) {
  const [recipe] = useOpening<RecipeChoice>(RECIPE);
  const [blocks] = useOpening<Draft | null>(ruleLibrary.noun);
  const join = useJoining(setup, onChange);
  return (
    <>
      {recipe && (
        <RecipeDialog
          opening={recipe}
          setup={setup}
          useLabel={recipe.subject.replaced ? "Change the rule" : "Add the rule"}
          onUse={join}
          onBlocks={(rule) => {
            const { replaced } = recipe.subject;
            openBlocks(replaced ? { ...rule, id: replaced } : asNewcomer(rule, setup));
          }}
        />
      )}
      {blocks && (
        <LazyRuleBuilder opening={blocks} setup={setup} onUse={(_, set) => onChange(set)} />
      )}
    </>
  );
}
