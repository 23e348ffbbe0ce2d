import type { Annotation, MoveFinding, MoveRecord } from "../api/types";
import type { Drawing, Ink } from "../board/drawings";
import { GameBoard } from "../game/GameBoard";
import type { Sitting } from "../game/TableFrame";
import { RoomContext, useRoom } from "../room/room";
import { Glyphs } from "./Glyphs";
import type { Aside } from "./side-line";
import { glyphsOf } from "./symbols";

interface StudyBoardProps {
  sitting: Sitting;
  aside: Aside;
  /** Whether a move on it is only tried, and not played in the game. */
  isTrial: boolean;
  /** These are about the position that is shown, and the move that led to it. */
  annotation: Annotation | null | undefined;
  finding: MoveFinding | undefined;
  suggested: MoveRecord | undefined;
}

/** An arrow, or a circle for a drop. An action may have no square at all. */
function drawingOf(move: MoveRecord | undefined, ink: Ink): Drawing[] {
  return move?.to ? [{ from: move.from ?? move.to, to: move.to, ink }] : [];
}

/** The board, with what the annotator and the bot have to show on it. */
export function StudyBoard(props: StudyBoardProps) {
  const { sitting, aside, isTrial, annotation, finding, suggested } = props;
  const real = useRoom();
  const { room, history, effects } = isTrial ? aside.trial : { ...sitting, room: real };
  const drawings = [
    ...(annotation?.arrows ?? []).map(({ color, from, to }) => ({ from, to, ink: color })),
    ...drawingOf(finding?.fault?.better[0], "green"),
    ...drawingOf(suggested, "blue"),
  ];
  const glyphs = glyphsOf(annotation?.nags, finding?.fault?.grade).filter(({ tone }) => tone);
  const square = glyphs.length > 0 && history.lastMove?.to;
  return (
    <RoomContext value={room}>
      <GameBoard
        {...{ history, effects, drawings }}
        orientation={sitting.orientation}
        hint={isTrial ? undefined : sitting.hinting.hint}
        pin={aside.shown ? undefined : sitting.pin}
        flag={square ? { square, content: <Glyphs glyphs={glyphs.slice(0, 1)} /> } : undefined}
      />
    </RoomContext>
  );
}
