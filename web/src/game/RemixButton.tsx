import { Shuffle } from "lucide-react";
import type { Position } from "../api/types";
import { navigate } from "../app/navigation";
import { useRoom } from "../room/room";
import { shareLink } from "../share/links";
import { Button } from "../ui/Button";
import { reportFailure } from "../ui/failure";

/** Takes a position to the mixer, with the rules in force as a start. */
export function RemixButton({ position }: { position: Position }) {
  const { seat, game } = useRoom();
  function remix() {
    const { presets, profile } = game.rules;
    const setup = { ...seat.setup, fen: position.fen, presets, profile };
    shareLink("setup", setup).then((link) => navigate(link), reportFailure);
  }
  return (
    <Button icon={Shuffle} onClick={remix}>
      Try other rules from here
    </Button>
  );
}
