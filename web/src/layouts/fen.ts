import type { Board, Color, Piece, PieceType } from "../api/types";
import { squareName } from "../board/geometry";

export const SMALLEST = 4;
export const LARGEST = 12;
export const EMPTY_BOARD = "8/8/8/8/8/8/8/8";

/** What a FEN says, whether or not it could be played. Only the server judges that. */
export interface Diagram {
  facts: Board;
  turn: Color;
  castling: string;
}

export function pieceOn(square: string, type: string, color: Color): Piece {
  return { id: Number.parseInt(square, 36), type, color, square, attributes: {}, modifiers: [] };
}

/** Throws, in words, if the FEN does not describe a board. */
export function readFen(fen: string, types: PieceType[]): Diagram {
  const [placement = "", turn = "w", castling = "-"] = fen.trim().split(/\s+/);
  const rows = placement.split("/").reverse();
  const pieces: Piece[] = [];
  const widths = rows.map((row, rank) => {
    let file = 0;
    for (const token of row.match(/\d+|./gu) ?? []) {
      const type = types.find(({ letter }) => letter.toLowerCase() === token.toLowerCase());
      const color = token === token.toLowerCase() ? "black" : "white";
      if (type) pieces.push(pieceOn(squareName(file, rank), type.id, color));
      else if (!/\d/.test(token)) throw new Error(`No piece has the letter “${token}”.`);
      file += type ? 1 : Number(token);
    }
    return file;
  });

  const [files = 0] = widths;
  const ragged = widths.findIndex((width) => width !== files);
  if (ragged >= 0) {
    throw new Error(`Rank ${ragged + 1} has ${widths[ragged]} squares, but rank 1 has ${files}.`);
  }
  if (Math.min(files, rows.length) < SMALLEST || Math.max(files, rows.length) > LARGEST) {
    throw new Error(`A board has ${SMALLEST} to ${LARGEST} files, and as many ranks.`);
  }
  if (!/^[wb]$/i.test(turn)) throw new Error(`The side to move is w or b, not “${turn}”.`);
  return {
    facts: { files, ranks: rows.length, pieces },
    turn: turn.toLowerCase() === "w" ? "white" : "black",
    castling: castling.replace("-", ""),
  };
}

/** The diagram, or the reason why there is none. */
export function tryFen(fen: string, types: PieceType[]): Diagram | Error {
  try {
    return readFen(fen, types);
  } catch (error) {
    if (error instanceof Error) return error;
    throw error;
  }
}

/** The board of a game's FEN, which may also tell of pieces in hand and promoted ones. */
export function diagramOf(fen: string, types: PieceType[]): Diagram | undefined {
  const diagram = tryFen(fen.replace(/\[[^\]]*\]|~/g, ""), types);
  return diagram instanceof Error ? undefined : diagram;
}

export function writeFen({ facts, turn, castling }: Diagram, types: PieceType[]): string {
  const letterOn = (square: string) => {
    const piece = facts.pieces.find((each) => each.square === square);
    const letter = types.find(({ id }) => id === piece?.type)?.letter ?? " ";
    return piece?.color === "white" ? letter.toUpperCase() : letter.toLowerCase();
  };
  const rows = Array.from({ length: facts.ranks }, (_, rank) =>
    Array.from({ length: facts.files }, (_, file) => letterOn(squareName(file, rank)))
      .join("")
      .replace(/ +/g, (gap) => String(gap.length)),
  );
  return `${rows.reverse().join("/")} ${turn.charAt(0)} ${castling || "-"} - 0 1`;
}
