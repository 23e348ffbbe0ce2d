import type { Piece } from "./schema";

export type * from "./schema";
export type Color = Piece["color"];
export type JsonObject = Record<string, unknown>;

export const COLORS: readonly Color[] = ["white", "black"];

export function opposite(color: Color): Color {
  return color === "white" ? "black" : "white";
}
