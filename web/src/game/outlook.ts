import { type Query, useQuery } from "../api/query";
import type { GameState, Outlook, RuleChange, Rules } from "../api/types";
import { useRoom } from "../room/room";

export type ChangeableRules = Pick<Rules, "presets" | "profile">;

/** The rules once the change that is waiting has been made, and then this one. */
export function rulesAfter(game: GameState, change: RuleChange | null): ChangeableRules {
  const { pending } = game.room;
  const swap = change?.profile ?? pending?.profile;
  return {
    presets: change?.presets ?? pending?.presets ?? game.rules.presets,
    profile: swap ? swap.value : game.rules.profile,
  };
}

/** What these rules would do to the game as it stands. Null asks nothing. */
export function useOutlook(rules: ChangeableRules | null): Query<Outlook> {
  const { seat, game } = useRoom();
  return useQuery(`rooms/${seat.roomCode}/outlook`, rules && { seq: game.seq, ...rules });
}
