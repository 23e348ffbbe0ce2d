import { Zap } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useCatalogue } from "../api/catalogue";
import { COLORS } from "../api/types";
import { useRenamed } from "../board/sides";
import { succeeds, useRoom } from "../room/room";
import { Button } from "../ui/Button";
import type { History } from "./history";
import { arrangeRows } from "./rows";
import { isUnseen, moveInBrief, withoutResult } from "./wording";
import "./move-list.css";

/** What is said of the moves, by their `seq`. That of the start is 0. */
export interface Margin {
  beside: (seq: number) => ReactNode;
  under: Map<number, ReactNode>;
  /** Names the move of a side line that is on the board, if one is. */
  aside: string | undefined;
}

export function MoveList({ history, margin }: { history: History; margin?: Margin }) {
  const { game, loadLog } = useRoom();
  const catalogue = useCatalogue();
  const renamed = useRenamed();
  const list = useRef<HTMLOListElement>(null);

  // Not scrollIntoView, which on a phone would scroll the board away.
  const aside = margin?.aside;
  const log = withoutResult(game);
  const entry = log.findLast(({ seq }) => seq <= history.seq)?.seq;
  useEffect(() => {
    const row =
      (aside && list.current?.querySelector<HTMLElement>('[aria-current="true"]')) ||
      list.current?.querySelector(`[data-entry="${entry}"]`)?.closest("li");
    const room = list.current?.clientHeight ?? 0;
    const top = row ? row.offsetTop - Math.max(0, room - row.offsetHeight) / 2 : 0;
    list.current?.scrollTo({ top });
  }, [entry, aside]);

  const rows = arrangeRows(log, (seq) => margin?.under.has(seq) ?? false);
  const preface = game.logStart === 0 && margin?.under.get(0);
  if (rows.length === 0 && game.logStart === 0 && !preface) {
    return <p className="move-list empty quiet">{game.result ? "No moves." : "No moves yet."}</p>;
  }
  return (
    <ol ref={list} className="move-list" aria-label="Moves">
      {game.logStart > 0 && (
        <li className="earlier-moves">
          <Button size="small" variant="ghost" onClick={() => succeeds(loadLog("more"))}>
            Show earlier moves
          </Button>
        </li>
      )}
      {preface && <li>{preface}</li>}
      {rows.map((row) => (
        <li key={row.key}>
          {row.number !== null && (
            <div className="move-row">
              <span className="move-number">{row.number}</span>
              {COLORS.map((color) => (
                <span key={color}>
                  {row[color].map(({ seq, move }) => (
                    <button
                      key={seq}
                      type="button"
                      className={move?.action && "of-action"}
                      data-entry={seq}
                      aria-label={move && isUnseen(move) ? "Unseen move" : undefined}
                      aria-current={seq === history.seq && !aside}
                      tabIndex={move === history.lastMove || !history.lastMove ? 0 : -1}
                      onClick={() => history.show(seq)}
                    >
                      {move?.action && <Zap aria-hidden />}
                      {move && moveInBrief(move, catalogue)}
                      {margin?.beside(seq)}
                    </button>
                  ))}
                </span>
              ))}
            </div>
          )}
          {row.remarks.map(({ key, seq, text, isNote }) => (
            <p key={key} className={isNote ? "move-note" : "move-line"} data-entry={seq}>
              {renamed(text)}
            </p>
          ))}
          {margin?.under.get(row.last)}
        </li>
      ))}
    </ol>
  );
}
