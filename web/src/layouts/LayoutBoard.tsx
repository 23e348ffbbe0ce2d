import { Eraser } from "lucide-react";
import { useState } from "react";
import { useCatalogue } from "../api/catalogue";
import type { Board as BoardFacts, Color } from "../api/types";
import { Board } from "../board/Board";
import { TrayPiece } from "../board/Dragging";
import type { Held, Interaction } from "../board/types";
import { capitalize } from "../ui/words";
import { place, remove } from "./editing";

interface LayoutBoardProps {
  facts: BoardFacts;
  onChange: (facts: BoardFacts) => void;
}

/** The board with a tray of every piece type for each side. */
export function LayoutBoard({ facts, onChange }: LayoutBoardProps) {
  const { pieceTypes } = useCatalogue();
  /** What a click puts down. With null, it erases. */
  const [brush, setBrush] = useState<Held | null>({ type: "pawn", color: "white", square: null });
  const isBrush = (piece: Pick<Held, "type" | "color">) =>
    piece.type === brush?.type && piece.color === brush.color;

  const interaction: Interaction = {
    canLift: () => true,
    onSquare: (square, piece) =>
      onChange(
        !brush || (piece && isBrush(piece)) ? remove(facts, square) : place(facts, brush, square),
      ),
    onDrop: (held, square) =>
      onChange(square ? place(facts, held, square) : remove(facts, held.square)),
    onKey(key, square) {
      const erases = key === "Delete" || key === "Backspace";
      const type = pieceTypes.find(({ letter }) => letter.toLowerCase() === key.toLowerCase());
      const color = key === key.toLowerCase() ? "black" : "white";
      if (type) onChange(place(facts, { type: type.id, color, square: null }, square));
      if (erases) onChange(remove(facts, square));
      return erases || type !== undefined;
    },
  };

  const tray = (color: Color) => (
    <div className="layout-tray">
      {pieceTypes.map(({ id: type, name, letter }) => (
        <TrayPiece
          key={type}
          type={type}
          color={color}
          aria-label={`${capitalize(color)} ${name.toLowerCase()}`}
          title={`${name} (${color === "white" ? letter.toUpperCase() : letter.toLowerCase()})`}
          aria-pressed={isBrush({ type, color })}
          onClick={() => setBrush({ type, color, square: null })}
        />
      ))}
      {color === "white" && (
        <button
          type="button"
          className="tray-piece layout-eraser"
          aria-label="Eraser"
          title="Eraser"
          aria-pressed={brush === null}
          onClick={() => setBrush(null)}
        >
          <Eraser aria-hidden />
        </button>
      )}
    </div>
  );
  return (
    <div className="layout-board" style={{ "--shape": facts.files / facts.ranks }}>
      <Board
        label="Layout"
        facts={facts}
        interaction={interaction}
        above={tray("black")}
        below={tray("white")}
      />
    </div>
  );
}
