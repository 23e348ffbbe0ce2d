import { createContext, useContext } from "react";
import type { Catalogue, PieceType } from "./types";

export const CatalogueContext = createContext<Catalogue | null>(null);

/** Everything that is registered on the server. No screen is shown before it has loaded. */
export function useCatalogue(): Catalogue {
  const catalogue = useContext(CatalogueContext);
  if (!catalogue) throw new Error("useCatalogue needs a CatalogueContext above it");
  return catalogue;
}

export function findPieceType(catalogue: Catalogue, id: string): PieceType {
  const known = catalogue.pieceTypes.find((type) => type.id === id);
  return known ?? { id, name: id, letter: id.charAt(0), betza: null, art: null };
}
