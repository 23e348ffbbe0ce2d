import type { ReactNode } from "react";
import type { Annotation, LogEntry, MoveFinding } from "../api/types";
import type { Margin } from "../game/MoveList";
import { formatTime } from "../game/time";
import { useRoom } from "../room/room";
import { Glyphs } from "./Glyphs";
import { type Detour, type Line, nameOf } from "./lines";
import { Moves, Remarks } from "./Moves";
import { useNotebook } from "./notebook";
import type { Aside } from "./side-line";
import { glyphsOf } from "./symbols";

/**
 * A try stands under the move that it replaces, as a variation does, or else under the last. It
 * has no place once its position has been taken back.
 */
function placeOf({ seq }: Line, log: LogEntry[]): number | undefined {
  if (seq > 0 && !log.some((entry) => [seq, seq + 1].includes(entry.seq))) return undefined;
  const moves = log.filter(({ move }) => move);
  return (moves.find((entry) => entry.seq > seq) ?? moves.at(-1))?.seq ?? 0;
}

/** What the list of moves shows of the annotations, the bot's grades and the lines that were tried. */
export function useMargin(
  annotations: Map<number, Annotation>,
  findings: Map<number, MoveFinding>,
  { shown, enter, history }: Aside,
): Margin {
  const { game } = useRoom();
  const [{ tried }] = useNotebook();
  const under = new Map<number, ReactNode>();
  const places = tried.map((line) => placeOf(line, game.log));
  for (const seq of [0, ...game.log.map((entry) => entry.seq)]) {
    const annotation = annotations.get(seq);
    const own = tried.filter((_, index) => places[index] === seq);
    if (!annotation?.text && !annotation?.variations.length && own.length === 0) continue;
    const stepping = {
      shown,
      enter(detour: Detour) {
        history.show(seq);
        enter(detour);
      },
    };
    under.set(
      seq,
      <div className="remarks">
        {annotation && (
          <Remarks
            annotation={annotation}
            before={{ seq: Math.max(0, seq - 1), steps: [] }}
            {...stepping}
          />
        )}
        {own.map((line) => (
          <div key={nameOf(line, line.steps.length)} className="variation tried">
            <span className="comment">You tried </span>
            <Moves line={line} {...stepping} />
          </div>
        ))}
      </div>,
    );
  }
  return {
    under,
    aside: shown && nameOf(shown, shown.depth),
    beside(seq) {
      const { nags, clock, evaluation } = annotations.get(seq) ?? {};
      return (
        <>
          <Glyphs glyphs={glyphsOf(nags, findings.get(seq)?.fault?.grade)} />
          {typeof clock === "number" ? (
            <small title="Time left"> {formatTime(clock * 1000)}</small>
          ) : (
            evaluation && <small title="White's lead, in pawns"> {evaluation}</small>
          )}
        </>
      );
    },
  };
}
