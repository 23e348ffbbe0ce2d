import type { LogEntry } from "../api/types";

/** One line of the move list, and the sentences that stand under it. */
export interface MoveRow {
  key: number;
  /** The `seq` of its last entry. */
  last: number;
  number: number | null;
  white: LogEntry[];
  black: LogEntry[];
  remarks: { key: string; seq: number; text: string; isNote: boolean }[];
}

/**
 * A turn may hold several half-moves. A note, such as a rule change, ends its row, and so does an
 * entry that `hasMore` under it.
 */
export function arrangeRows(log: LogEntry[], hasMore = (_: number) => false): MoveRow[] {
  const rows: MoveRow[] = [];
  for (const entry of log) {
    const { seq, move, notes } = entry;
    let row = rows.at(-1);
    const isClosed =
      move &&
      (row?.number !== move.turnNumber ||
        row.remarks.some((remark) => remark.isNote) ||
        (move.color === "white" && row.black.length > 0));
    if (!row || isClosed || hasMore(row.last)) {
      const number = move?.turnNumber ?? null;
      row = { key: seq, last: seq, number, white: [], black: [], remarks: [] };
      rows.push(row);
    }
    row.last = seq;
    if (move) row[move.color].push(entry);
    const lines = move?.lines ?? [];
    for (const [index, text] of [...lines, ...notes].entries()) {
      row.remarks.push({ key: `${seq} ${index}`, seq, text, isNote: index >= lines.length });
    }
  }
  return rows;
}

/** The squares of the last move up to a `seq`, and of the actions that followed it in its turn. */
export function lastSquares(log: LogEntry[], seq: number): string[] {
  const moves = log.flatMap((entry) => (entry.seq <= seq && entry.move) || []);
  const last = moves.at(-1);
  const squares: string[] = [];
  for (const { from, to, color, turnNumber, action, squares: changed } of moves.toReversed()) {
    if (color !== last?.color || turnNumber !== last.turnNumber) break;
    squares.push(from ?? "", to, ...(changed ?? []));
    if (!action && !changed) break;
  }
  return squares.filter(Boolean);
}
