import type { FullSetup, HouseRule } from "../api/types";
import { openLayer, useOpening } from "../app/navigation";
import { LazyRuleBuilder } from "../builder/LazyRuleBuilder";
import { type HouseRule as Draft, ruleLibrary } from "../builder/rules";
import { type RecipeChoice, RecipeDialog } from "../recipes/RecipeDialog";
import { asNewcomer, type RuleSet } from "./house";
import { useJoining } from "./switching";

const RECIPE = "recipe";

export function openRecipe(choice: RecipeChoice) {
  openLayer(RECIPE, choice);
}

/** Opens the builder on a rule, which then takes the place of the game's rule with its id. */
export function openBlocks(rule: HouseRule | null) {
  openLayer(ruleLibrary.noun, rule);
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
