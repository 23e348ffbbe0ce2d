import { Suspense, useState } from "react";
import { opposite } from "../api/types";
import { onDemand } from "../app/on-demand";
import { useRenamed } from "../board/sides";
import type { PlayingEffect } from "../board/types";
import { useHint } from "../bot/hint";
import { useGameGuides } from "../inspect/guides";
import { usePin } from "../inspect/pin";
import { showsAnnotations, useFocusAfterReview, useReviewOpening } from "../review/opening";
import { RoomContext, useRoom } from "../room/room";
import { Curtain } from "../secrets/Curtain";
import { useHindsight } from "../secrets/hindsight";
import { useSounds } from "../sound/sounds";
import { Actions } from "./Actions";
import { EntryRow } from "./EntryRow";
import { GameBoard } from "./GameBoard";
import { useHistory } from "./history";
import { MoveList } from "./MoveList";
import { Status } from "./Status";
import { Stepper } from "./Stepper";
import { type Sitting, TableFrame, TableNews } from "./TableFrame";
import { useTitle } from "./title";
import { headline } from "./wording";

const Study = onDemand(() => import("../review/Study"));

/** The game screen: the rules, the board, and the panel of moves and controls. */
export function Table({ effects }: { effects: PlayingEffect[] }) {
  const { room, picker } = useHindsight();
  useSounds();
  return (
    <RoomContext value={room}>
      <Curtain>
        <OpenTable effects={effects} hindsight={picker} />
      </Curtain>
    </RoomContext>
  );
}

function OpenTable({ effects, hindsight }: Pick<Sitting, "effects" | "hindsight">) {
  const room = useRoom();
  const { seat, game, viewer } = room;
  const history = useHistory();
  const hinting = useHint();
  const [flipped, setFlipped] = useState(false);
  const own = viewer ?? seat.color ?? "white";
  const orientation = flipped ? opposite(own) : own;
  const pin = usePin(history.position, history.seq, orientation);
  const guides = useGameGuides(history.position, history.seq);
  const [review] = useReviewOpening();
  useFocusAfterReview(review !== null);

  const state = game.room.waiting && !game.result ? "Waiting for a player" : headline(game, seat);
  useTitle([useRenamed()(state), game.rules.name].filter(Boolean).join(" · "));

  const flip = () => setFlipped(!flipped);
  const sitting = { history, hinting, orientation, flip, pin, guides, effects, hindsight };
  const plain = (
    <TableFrame
      sitting={sitting}
      board={<GameBoard {...{ history, orientation, effects, pin }} hint={hinting.hint} />}
    >
      <Status history={history} />
      <TableNews sitting={sitting} />
      <MoveList history={history} />
      <Stepper history={history} onFlip={flip} />
      <EntryRow history={history} />
      <Actions history={history} hinting={hinting} />
    </TableFrame>
  );
  if (!review && !showsAnnotations(game)) return plain;
  return (
    <Suspense fallback={review ? plain : <main aria-busy />}>
      <Study sitting={sitting} onClose={review?.close} />
    </Suspense>
  );
}
