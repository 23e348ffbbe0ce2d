import type { ReactNode } from "react";
import type { Figures, Report, Stronger } from "../api/types";
import { Gauge, percent, scoreInWords } from "./Gauge";
import { Worths } from "./Worths";

const OUTCOMES = [
  ["white", "White won"],
  ["draws", "Drawn"],
  ["black", "Black won"],
  ["unfinished", "Unfinished"],
] as const;

export function Charts({ figures, report }: { figures: Figures; report?: Report }) {
  const { score, interval, games } = figures;
  return (
    <div className="charts">
      {score !== null && interval && (
        <Chart title="Score, with its 95% interval">
          <Gauge score={score} interval={interval} />
          <Axis labels={["Black wins all", "fair", "White wins all"]} />
          <strong>{scoreInWords({ score, interval })}</strong>
          {figures.stronger && <StrongerScore {...figures.stronger} />}
        </Chart>
      )}
      <Chart title="Results">
        <Outcomes figures={figures} />
      </Chart>
      <Chart title="Length in half-moves">
        <Lengths figures={figures} />
      </Chart>
      <Chart title="How the games ended">
        <Shares rows={figures.endings} total={games} />
      </Chart>
      {report && report.influence.length > 0 && (
        <Chart title="Games in which each rule made a difference">
          <Shares
            rows={report.influence.map((rule) => ({ ...rule, label: rule.name }))}
            total={report.games}
          />
        </Chart>
      )}
      {report && (
        <Chart title="What the pieces proved to be worth" className="chart-wide">
          <Worths {...report.worth} />
        </Chart>
      )}
    </div>
  );
}

function Chart(props: { title: string; className?: string; children: ReactNode }) {
  const { title, className, children } = props;
  return (
    <figure aria-label={title} className={className}>
      <figcaption className="eyebrow">{title}</figcaption>
      {children}
    </figure>
  );
}

function StrongerScore({ score, interval }: Stronger) {
  if (score === null || !interval) return null;
  return (
    <div className="chart-stronger">
      <Gauge score={score} interval={interval} />
      In stronger play, {scoreInWords({ score, interval })}
    </div>
  );
}

function Axis({ labels }: { labels: [string, string, string] }) {
  return (
    <div className="chart-axis">
      <span>{labels[0]}</span>
      <span>{labels[1]}</span>
      <span>{labels[2]}</span>
    </div>
  );
}

function Outcomes({ figures }: { figures: Figures }) {
  return (
    <>
      <div className="chart-stack">
        {OUTCOMES.map(([key]) => (
          <i key={key} data-outcome={key} style={{ flexGrow: figures[key] }} />
        ))}
      </div>
      <ul className="chart-legend">
        {OUTCOMES.map(([key, label]) => (
          <li key={key}>
            <i data-outcome={key} />
            {label} {figures[key]}
          </li>
        ))}
      </ul>
    </>
  );
}

function Lengths({ figures: { lengths, medianLength } }: { figures: Figures }) {
  const tallest = Math.max(...lengths.map(({ games }) => games));
  return (
    <>
      <div className="chart-columns">
        {lengths.map(({ shortest, longest, games }) => (
          <i
            key={shortest}
            title={`${shortest} to ${longest}: ${games}`}
            style={{ height: percent(games / tallest) }}
          />
        ))}
      </div>
      <Axis labels={["1", `median ${medianLength}`, `${lengths.at(-1)?.longest}`]} />
    </>
  );
}

function Shares({ rows, total }: { rows: { label: string; games: number }[]; total: number }) {
  return (
    <ul className="chart-shares">
      {rows.map(({ label, games }, index) => (
        <li key={index}>
          <span>{label}</span>
          <span>{percent(games / total)}</span>
          <i style={{ width: percent(games / total) }} />
        </li>
      ))}
    </ul>
  );
}
