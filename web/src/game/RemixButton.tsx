import { Shuffle } from "lucide-react";
import type { Moment } from "../api/types";
import { navigate } from "../app/navigation";
import { useRoom } from "../room/room";
import { shareLink } from "../share/links";
import { Button } from "../ui/Button";
import { reportFailure } from "../ui/failure";
import { rulesIn } from "./outlook";

/** Takes a position to the mixer, with the rules that it was played under as a start. */
export function RemixButton({ position }: { position: Moment }) {
  const { seat } = useRoom();
  function remix() {
    const setup = { ...seat.setup, fen: position.fen, ...rulesIn(position.rules) };
    shareLink("setup", setup).then((link) => navigate(link), reportFailure);
  }
  return (
    <Button icon={Shuffle} onClick={remix}>
      Try other rules from here
    </Button>
  );
}
