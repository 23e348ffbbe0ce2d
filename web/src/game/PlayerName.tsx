import { type FormEvent, useState } from "react";
import type { Color } from "../api/types";
import { useRenamed } from "../board/sides";
import { NicknameField } from "../room/NicknameField";
import { nickname } from "../room/nickname";
import { isBarred, type Room, useRoom } from "../room/room";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { messageOf } from "../ui/failure";
import { capitalize } from "../ui/words";
import { Speech } from "./Talk";
import { pointsInWords } from "./wording";

function whereaboutsOf(color: Color, { seat, game, connected }: Room): string {
  const { botLevel, hostColor, mode, waiting } = game.room;
  if (mode !== "local" && seat.color === color) return "you";
  if (botLevel && color !== hostColor) return `bot, level ${botLevel}`;
  if (mode !== "online" || !connected) return "";
  if (waiting && color !== hostColor) return "not here yet";
  return game.presence[color] ? "online" : "away";
}

/** Who plays a side, where they are, their points over the rematches, and what they say. */
export function PlayerName({ color }: { color: Color }) {
  const room = useRoom();
  const { names, score, rematchOf } = room.game.room;
  const [isRenaming, setRenaming] = useState(false);
  const side = useRenamed()(capitalize(color));
  const name = names?.[color];
  const tag = !name && room.game.tags[capitalize(color)];
  const whereabouts = whereaboutsOf(color, room);
  const called = (
    <strong>
      {name && <span className="visually-hidden">{side}: </span>}
      <bdi>{name ?? side}</bdi>
    </strong>
  );
  return (
    <>
      {score && rematchOf && (
        <b className="series-score" title="Points over the rematches">
          <span className="visually-hidden">Points: </span>
          {pointsInWords(score[color])}
        </b>
      )}
      <span className="player-name">
        {whereabouts === "you" && !isBarred(room, "rename") ? (
          <button type="button" title="Change your name" onClick={() => setRenaming(true)}>
            {called}
          </button>
        ) : (
          called
        )}
        {tag && <span className="player-tag">{tag}</span>}
        {whereabouts && (
          <span className="quiet" data-presence={whereabouts}>
            {whereabouts}
          </span>
        )}
      </span>
      <Speech color={color} speaker={name ?? side} />
      {isRenaming && <Renaming onClose={() => setRenaming(false)} />}
    </>
  );
}

function Renaming({ onClose }: { onClose: () => void }) {
  const { send } = useRoom();
  const [refusal, setRefusal] = useState<string>();
  function rename(event: FormEvent) {
    event.preventDefault();
    send({ type: "room.set-name", payload: { name: nickname() ?? null } }).then(onClose, (error) =>
      setRefusal(messageOf(error)),
    );
  }
  return (
    <Dialog title="Who is playing?" onClose={onClose}>
      <form className="stack" onSubmit={rename}>
        <NicknameField error={refusal} hint="It is shown on the board and in the PGN." />
        <Button type="submit" variant="primary">
          Use this name
        </Button>
      </form>
    </Dialog>
  );
}
