import { useId } from "react";
import { findPieceType, useCatalogue } from "../api/catalogue";
import { PieceImage } from "../board/PieceImage";

const ORTHODOX = ["pawn", "knight", "bishop", "rook", "queen", "king"];

interface PieceChoiceProps {
  value: string;
  onChange: (pieceType: string) => void;
}

/** The type of piece on which the modifier is previewed and tried. */
export function PieceChoice({ value, onChange }: PieceChoiceProps) {
  const catalogue = useCatalogue();
  const name = useId();
  const types = [...new Set([...ORTHODOX, value])].map((id) => findPieceType(catalogue, id));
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
