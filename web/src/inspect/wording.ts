import { findPieceType } from "../api/catalogue";
import type { Catalogue, Modifier, Piece } from "../api/types";
import { capitalize } from "../ui/words";

export function pieceName(piece: Pick<Piece, "type" | "color">, catalogue: Catalogue): string {
  return `${capitalize(piece.color)} ${findPieceType(catalogue, piece.type).name.toLowerCase()}`;
}

/** Where a modifier comes from, such as "per-type, aura". What the piece had anyway is left out. */
export function sourcesInBrief({ sources }: Modifier): string {
  const names = sources.map(({ source }) => source).filter((source) => source !== "base");
  return [...new Set(names)].join(", ");
}

/** A text such as "Rifle: Shoots from where it stands." comes apart into a title and a detail. */
export function titleAndDetail({ label, text }: Modifier): [title: string, detail?: string] {
  return text.startsWith(`${label}: `) ? [label, text.slice(label.length + 2)] : [text];
}
