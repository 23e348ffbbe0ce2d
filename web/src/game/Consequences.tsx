import { Notice } from "../ui/Notice";
import { type ChangeableRules, useOutlook } from "./outlook";
import "./offers.css";

/** Warns of what these rules would do to the game as it stands, if they would do anything. */
export function Consequences({ rules }: { rules: ChangeableRules | null }) {
  const consequences = useOutlook(rules).answer?.consequences ?? [];
  if (consequences.length === 0) return null;
  return (
    <Notice tone="warning">
      <ul className="consequences" aria-label="What it does to this game">
        {consequences.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </Notice>
  );
}
