import type { Balance } from "../api/types";
import { Gauge, scoreInWords } from "./Gauge";

/** What the lab found for a ready-made game, and how. */
export function BalanceFigure({ balance }: { balance: Balance }) {
  return (
    <section className="balance-figure stack" aria-label="Balance">
      <strong>{scoreInWords(balance)}</strong>
      <Gauge {...balance} />
      <p className="quiet">
        {balance.verdict} The range is a 95% interval, from {balance.method}
      </p>
    </section>
  );
}
