import { useRoom } from "../room/room";
import { linkTo } from "../share/links";
import { CopyField } from "../ui/CopyField";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

export function Invitation() {
  const { game, seat } = useRoom();
  if (game.room.waiting && game.result) {
    return (
      <p className="invitation">
        The game ended before anyone joined, so its invitation is closed.
      </p>
    );
  }
  if (!game.room.waiting || !seat.host) return null;
  return (
    <div className="invitation stack">
      <h3>Waiting for your friend</h3>
      <CopyField label="Invitation link" value={linkTo({ room: seat.roomCode })} />
      <p className="quiet">
        Or tell them the code <code>{seat.roomCode}</code>. The first to arrive plays, and anyone
        later watches.
      </p>
      {LOOPBACK.includes(location.hostname) && (
        <p className="quiet">
          This link works on this computer only. For your network, serve with{" "}
          <kbd>--host 0.0.0.0</kbd> and open the page by this computer's address.
        </p>
      )}
    </div>
  );
}
