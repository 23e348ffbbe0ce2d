import { useState } from "react";
import { attempt, useRoom } from "../room/room";
import { TextField } from "../ui/Field";

export function MoveEntry({ onPlayed }: { onPlayed: () => void }) {
  const room = useRoom();
  const [text, setText] = useState("");
  if (room.seat.plays.length === 0 || room.game.result) return null;

  async function play(move: string) {
    setText("");
    if (await attempt(room, { type: "game.move", payload: { move, seq: room.game.seq } })) {
      onPlayed();
    } else {
      setText((typedSince) => typedSince || move);
    }
  }

  return (
    <form
      className="move-entry"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) play(text.trim());
      }}
    >
      <TextField
        label="Type a move"
        hideLabel
        placeholder="Type a move: e4, Nf3, g1f3"
        value={text}
        maxLength={32}
        autoCapitalize="off"
        spellCheck={false}
        enterKeyHint="send"
        onChange={setText}
      />
    </form>
  );
}
