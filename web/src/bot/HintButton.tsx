import { Lightbulb } from "lucide-react";
import { useCatalogue } from "../api/catalogue";
import { actionInWords } from "../game/wording";
import { useRoom } from "../room/room";
import { Button } from "../ui/Button";
import type { Hinting } from "./hint";
import "./bot.css";

export function HintButton({ hinting, disabled }: { hinting: Hinting; disabled: boolean }) {
  const { game, seat } = useRoom();
  const catalogue = useCatalogue();
  const { hint, isThinking, ask } = hinting;
  if (game.room.mode === "online" || game.result || seat.plays.length === 0) return null;
  const move = game.legalMoves.find(({ uci }) => uci === hint?.uci);
  const text = move?.action
    ? actionInWords(move.label ?? "", move, move.drop, catalogue)
    : hint?.san;
  return (
    <Button
      variant="ghost"
      className="hint-button"
      icon={Lightbulb}
      aria-busy={isThinking}
      disabled={disabled || !seat.plays.includes(game.turn)}
      onClick={hint || isThinking ? undefined : ask}
    >
      <span aria-live="polite">{hint ? `Try ${text}` : "Hint"}</span>
    </Button>
  );
}
