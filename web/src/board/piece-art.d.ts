declare module "virtual:piece-art" {
  /** SVG text by colour and orthodox type id; see scripts/piece-art.ts. */
  const art: Record<"white" | "black", Record<string, string>>;
  export default art;
}
