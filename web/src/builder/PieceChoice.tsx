import { useContext, useId } from "react";
import { findPieceType, useCatalogue } from "../api/catalogue";
import { PieceImage } from "../board/PieceImage";
import { BoardInPlay } from "../schema-form/board";

const ORTHODOX = ["pawn", "knight", "bishop", "rook", "queen", "king"];

/** The types of piece that the game has, and any others that are `chosen`. */
export function usePieceTypes(chosen: string[]): string[] {
  const onBoard = useContext(BoardInPlay)?.pieces.map(({ type }) => type) ?? [];
  const own = useCatalogue().pieceTypes.flatMap((type) => (type.own ? type.id : []));
  // A game that has pieces of its own may have none of the usual ones.
  const usual = ORTHODOX.filter((id) => own.length === 0 || onBoard.includes(id));
  return [...new Set([...usual, ...onBoard, ...own, ...chosen])];
}

interface PieceChoiceProps {
  value: string;
  onChange: (pieceType: string) => void;
}

/** The type of piece on which the modifier is previewed and tried. */
export function PieceChoice({ value, onChange }: PieceChoiceProps) {
  const catalogue = useCatalogue();
  const name = useId();
  const types = usePieceTypes([value]).map((id) => findPieceType(catalogue, id));
  return (
    <fieldset className="field">
      <legend className="field-label">Try it on</legend>
      <div className="segmented piece-choice">
        {types.map((type) => (
          <label key={type.id} title={type.name}>
            <PieceImage type={type.id} color="white" />
            <input
              type="radio"
              name={name}
              aria-label={type.name}
              checked={type.id === value}
              onChange={() => onChange(type.id)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
