import { lazy, Suspense } from "react";
import type { RuleBuilderProps } from "./RuleBuilder";

const RuleBuilder = lazy(() => import("./RuleBuilder"));

/** The editor of house rules, fetched when it is first opened. */
export function LazyRuleBuilder(props: RuleBuilderProps) {
  return (
    <Suspense>
      <RuleBuilder {...props} />
    </Suspense>
  );
}
