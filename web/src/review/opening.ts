import { useEffect } from "react";
import type { GameState } from "../api/types";
import { useOpening } from "../app/navigation";
import { useRoom } from "../room/room";
import { isPartial } from "../secrets/sight";

/** Never while the bot's word, or a look at the whole board, would give a player an edge. */
function mayStudy(game: GameState): boolean {
  if (game.room.mode === "online") return game.result !== null && !game.room.waiting;
  return game.result !== null || !isPartial(game);
}

export function mayReview(game: GameState): boolean {
  return mayStudy(game) && (game.logStart > 0 || game.log.some(({ move }) => move));
}

export function showsAnnotations(game: GameState): boolean {
  return mayStudy(game) && game.room.annotated === true;
}

/** Review is a layer, so Back closes it and a reload does not. */
export function useReviewOpening() {
  const { seat, game } = useRoom();
  const [opening, open] = useOpening(`review of ${seat.roomCode}`);
  return [mayReview(game) ? opening : null, open] as const;
}

/** When Review closes, the focus goes back to the button that opens it. */
export function useFocusAfterReview(isOpen: boolean) {
  useEffect(() => {
    if (!isOpen) return;
    return () =>
      document.querySelector<HTMLElement>("[data-opens=review]")?.focus({ preventScroll: true });
  }, [isOpen]);
}
