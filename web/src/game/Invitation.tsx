import { useRoom } from "../room/room";
import { linkTo } from "../share/links";
import { CopyField } from "../ui/CopyField";

export function Invitation() {
  const { game, seat } = useRoom();
  if (!game.room.waiting || !seat.host || game.result) return null;
  return (
    <div className="invitation stack">
      <h3>Waiting for your friend</h3>
      <CopyField label="Invitation link" value={linkTo({ room: seat.roomCode })} />
      <p className="quiet">
        Or tell them the code <code>{seat.roomCode}</code>. The first to arrive plays, and anyone
        later watches.
      </p>
    </div>
  );
}
