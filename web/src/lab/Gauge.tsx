import "./gauge.css";

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

interface GaugeProps {
  score: number;
  interval: number[];
}

export function scoreInWords({ score, interval }: GaugeProps): string {
  // The word joiner keeps the interval on one line.
  const range = interval.map(percent).join("–\u2060").replace("%", "");
  return `White scores ${percent(score)} (${range})`;
}

export function isFairScore(score: number): boolean {
  return score >= 0.4 && score <= 0.6;
}

/** White's score as a dot on its interval, over the range that counts as fair. */
export function Gauge(props: GaugeProps) {
  return (
    <div className="score-gauge" aria-hidden>
      <Marks {...props} />
    </div>
  );
}

/** The dot and its line, on a scale from 0 to 1. */
export function Marks({ score, interval: [low = 0, high = 1] }: GaugeProps) {
  return (
    <>
      <i className="gauge-interval" style={{ left: percent(low), width: percent(high - low) }} />
      <i className="gauge-score" style={{ left: percent(score) }} />
    </>
  );
}
