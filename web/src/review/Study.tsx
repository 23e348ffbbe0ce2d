import type { RoomAnnotations } from "../api/types";
import { Actions } from "../game/Actions";
import { EntryRow } from "../game/EntryRow";
import { MoveEntry } from "../game/MoveEntry";
import { MoveList } from "../game/MoveList";
import { RematchButton } from "../game/RematchButton";
import { Status } from "../game/Status";
import { Stepper } from "../game/Stepper";
import { type Sitting, TableFrame, TableNews } from "../game/TableFrame";
import { RoomContext, useRoom } from "../room/room";
import { useRoomRoute } from "../room/routes";
import { reportFailure } from "../ui/failure";
import { DetourCard, useOpinion } from "./DetourCard";
import { useReview } from "./findings";
import { useMargin } from "./margin";
import { useIsRoomy, useKeptPlace, useWorstAtTheEnd } from "./place";
import { ReviewBar } from "./ReviewBar";
import { StudyBoard } from "./StudyBoard";
import { Summary } from "./Summary";
import { useSideLine } from "./side-line";
import { Verdict } from "./Verdict";
import "./study.css";

interface StudyProps {
  sitting: Sitting;
  /** Closes Review. It is left out while that is not open. */
  onClose: (() => void) | undefined;
}

function bySeq<Item extends { seq: number }>(items: Item[]): Map<number, Item> {
  return new Map(items.map((item) => [item.seq, item]));
}

/** The game screen for a game that has annotations, or is under review. Both have side lines. */
export default function Study({ sitting, onClose }: StudyProps) {
  const { game } = useRoom();
  const home = sitting.history;
  const isReviewing = onClose !== undefined;
  const review = useReview(isReviewing);
  const aside = useSideLine(home, isReviewing);
  const { shown, history, enter } = aside;
  const opinion = useOpinion(isReviewing ? shown : undefined);
  const { answer } = useRoomRoute<RoomAnnotations>("annotations", { onError: reportFailure });
  const [notes, findings] = [bySeq(answer?.annotations ?? []), bySeq(review.findings)];
  const finding = findings.get(review.moves.findLast((seq) => seq <= home.seq) ?? 0);
  const margin = useMargin(notes, findings, aside);
  const isRoomy = useIsRoomy();
  useKeptPlace(home);
  useWorstAtTheEnd(review, home);

  const board = (
    <StudyBoard
      {...{ sitting, aside }}
      isTrial={isReviewing || shown !== undefined}
      annotation={shown ? shown.steps[shown.depth - 1]?.annotation : notes.get(home.seq)}
      finding={shown ? undefined : finding}
      suggested={opinion.data?.line[0]}
    />
  );
  const moves = <MoveList history={{ ...home, show: history.show }} margin={margin} />;
  const stepper = <Stepper history={history} onFlip={sitting.flip} />;
  const detour = shown && (
    <DetourCard detour={shown} aside={aside} opinion={isReviewing ? opinion : undefined} />
  );
  const entry = (
    <RoomContext value={aside.trial.room}>
      <MoveEntry history={aside.trial.history} />
    </RoomContext>
  );
  if (!isReviewing) {
    return (
      <TableFrame sitting={sitting} board={board}>
        {detour ?? <Status history={home} />}
        <TableNews sitting={sitting} />
        {moves}
        {stepper}
        {shown ? entry : <EntryRow history={home} />}
        <fieldset disabled={shown !== undefined}>
          <Actions history={home} hinting={sitting.hinting} />
        </fieldset>
      </TableFrame>
    );
  }

  const summary = <Summary review={review} seq={home.seq} onShow={history.show} />;
  return (
    <TableFrame sitting={sitting} board={board} aside={isRoomy && summary}>
      {!isRoomy && stepper}
      <ReviewBar review={review} onClose={onClose} />
      <TableNews sitting={sitting} />
      <Verdict finding={finding} shown={shown} enter={enter} />
      {detour}
      {!isRoomy && summary}
      {moves}
      {isRoomy && stepper}
      {entry}
      {/* Whoever has offered a rematch must be taken to it when it is accepted. */}
      <div hidden>{game.result && <RematchButton />}</div>
    </TableFrame>
  );
}
