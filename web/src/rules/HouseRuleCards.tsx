import { Pencil, X } from "lucide-react";
import type { FullSetup, HouseRule, SetupPreview } from "../api/types";
import { isHouseRule, ruleLibrary } from "../builder/rules";
import { saveToLibrary } from "../library/saving";
import { choose } from "../ui/ask";
import { IconButton } from "../ui/Button";
import { skipRestOfDoubleClick } from "../ui/double-click";
import { Select } from "../ui/Field";
import { useLatest } from "../ui/latest";
import { Problems } from "../ui/Problems";
import { isOnlyCopy, originOf, reportOn } from "./house";
import { SCOPES } from "./labels";
import { openBlocks, openRecipe } from "./RuleEditors";
import "./rules.css";

/** Asks first about a rule that is kept nowhere else. */
export async function mayRemove(rule: HouseRule, setup: FullSetup): Promise<boolean> {
  if (!isHouseRule(rule) || !(await isOnlyCopy(rule, setup))) return true;
  const save = async () => (await saveToLibrary(ruleLibrary, rule)) !== null;
  const answer = await choose({
    title: `Remove “${rule.name}”?`,
    text: "It is not among your saved rules.",
    answers: [
      { label: "Remove", variant: "danger", value: async () => true },
      { label: "Save and remove", variant: "primary", value: save },
    ],
  });
  return (await answer?.()) ?? false;
}

interface HouseRuleCardsProps {
  setup: FullSetup;
  preview: SetupPreview | undefined;
  onChange: (rules: HouseRule[]) => void;
}

/** A setup's house rules, each in words and with what is wrong with it. */
export function HouseRuleCards({ setup, preview, onChange }: HouseRuleCardsProps) {
  const { rules = [] } = setup;
  const latest = useLatest({ rules, onChange });
  if (rules.length === 0) return null;

  async function edit(rule: HouseRule) {
    const origin = await originOf(rule, setup);
    if (origin) openRecipe({ ...origin, scope: rule.scope, replaced: rule.id });
    else openBlocks(rule);
  }

  async function remove(rule: HouseRule) {
    skipRestOfDoubleClick();
    if (!(await mayRemove(rule, setup))) return;
    latest.current.onChange(latest.current.rules.filter(({ id }) => id !== rule.id));
  }

  return (
    <ul className="house-rules" aria-label="House rules that are on">
      {rules.map((rule) => {
        const { text, errors, warnings } = reportOn(rule.id, rules, preview);
        return (
          <li key={rule.id}>
            <strong dir="auto">{rule.name}</strong>
            <div className="house-rule-tools">
              <Select
                label={`Who is bound by ${rule.name}`}
                hideLabel
                choices={SCOPES}
                value={rule.scope}
                onChange={(scope) =>
                  onChange(rules.map((each) => (each === rule ? { ...rule, scope } : each)))
                }
              />
              <IconButton
                size="small"
                icon={Pencil}
                label={`Edit ${rule.name}`}
                onClick={() => edit(rule)}
              />
              <IconButton
                size="small"
                icon={X}
                label={`Remove ${rule.name}`}
                onClick={() => remove(rule)}
              />
            </div>
            {text && <p className="quiet">{text}</p>}
            <Problems errors={errors} warnings={warnings} />
          </li>
        );
      })}
    </ul>
  );
}
