import * as Radix from "@radix-ui/react-dialog";
import { useState } from "react";
import { findPieceType, useCatalogue } from "../api/catalogue";
import type { Color, LegalMove } from "../api/types";
import { PieceImage } from "../board/PieceImage";
import "./promotion.css";

interface PromotionPickerProps {
  choices: LegalMove[];
  color: Color;
  onPick: (move: LegalMove) => void;
  onCancel: () => void;
}

export function PromotionPicker({ choices, color, onPick, onCancel }: PromotionPickerProps) {
  const catalogue = useCatalogue();
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={onCancel}>
      <div className="promotion">
        <Radix.Content
          className="promotion-choices card"
          aria-describedby={undefined}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
        >
          <Radix.Title className="eyebrow">Promote to</Radix.Title>
          {choices.map((move) => {
            const type = move.promotion ?? "pawn";
            const { name } = findPieceType(catalogue, type);
            return (
              <button
                key={move.uci}
                type="button"
                className="tray-piece"
                aria-label={name}
                title={name}
                onClick={() => onPick(move)}
              >
                <PieceImage type={type} color={color} />
              </button>
            );
          })}
        </Radix.Content>
      </div>
    </Radix.Root>
  );
}
