import { useState } from "react";
import { findPieceType } from "../api/catalogue";
import type { Catalogue, Piece } from "../api/types";
import { covers, isInstance, type Target } from "./draft";
import type { TypeTarget } from "./profile";

export type Scope = "perType" | "perInstance";

export function scopeOf(target: Target): Scope {
  return isInstance(target) ? "perInstance" : "perType";
}

export function isTargeted(piece: Piece, target: Target): boolean {
  if (isInstance(target)) return piece.square === target.square;
  return covers(target, { pieceType: piece.type, color: piece.color });
}

/** Which pieces the editor is about: a type or, in the other scope, the piece on one square. */
export function useChoice(pieces: Piece[]) {
  const [scope, setScope] = useState<Scope>("perType");
  const [chosenType, setType] = useState<TypeTarget>();
  const [square, setSquare] = useState<string>();

  const first = pieces.find(({ type }) => type === "knight") ?? pieces[0];
  const type = chosenType ?? { pieceType: first?.type ?? "knight", color: "both" };
  const clicked = pieces.find((piece) => piece.square === square);
  const target = scope === "perType" ? type : clicked && { square: clicked.square };
  const targeted = pieces.filter((piece) => target && isTargeted(piece, target));
  return {
    scope,
    setScope,
    type,
    /** Where a new modifier goes, if that is settled. */
    target,
    targeted,
    /** The one piece whose moves are shown. */
    piece: targeted.find((piece) => piece === clicked) ?? targeted[0],
    choose(chosen: Target) {
      setScope(scopeOf(chosen));
      if (isInstance(chosen)) setSquare(chosen.square);
      else setType(chosen);
    },
    click(piece: Piece) {
      setSquare(piece.square);
      setType({ pieceType: piece.type, color: type.color === "both" ? "both" : piece.color });
    },
  };
}

export type Choice = ReturnType<typeof useChoice>;

/** Such as "every white knight" or "the pawn on e2". */
export function targetInWords({ target, piece }: Choice, catalogue: Catalogue): string | undefined {
  const name = (id: string) => findPieceType(catalogue, id).name.toLowerCase();
  if (!target) return undefined;
  if (isInstance(target)) return piece && `the ${name(piece.type)} on ${target.square}`;
  return `every ${target.color === "both" ? "" : `${target.color} `}${name(target.pieceType)}`;
}
