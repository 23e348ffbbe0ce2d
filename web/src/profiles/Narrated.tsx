import { useQuery } from "../api/query";
import type { Narration } from "../api/types";
import type { CustomModifier } from "../builder/library";

/** What a custom modifier's blocks do. Its description may have been written for others. */
export function Narrated({ modifier }: { modifier: CustomModifier }) {
  return useQuery<Narration>("modifiers/narrate", { modifier }).answer?.text;
}
