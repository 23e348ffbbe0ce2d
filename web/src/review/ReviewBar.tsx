import { Download, X } from "lucide-react";
import { useEffect, useRef } from "react";
import { postForText } from "../api/http";
import type { MoveFinding, ReviewExport } from "../api/types";
import { LinkTrouble } from "../game/LinkTrouble";
import { useRoom } from "../room/room";
import { Button, IconButton } from "../ui/Button";
import { skipRestOfDoubleClick } from "../ui/double-click";
import { download } from "../ui/download";
import { reportFailure } from "../ui/failure";
import { Notice } from "../ui/Notice";
import type { Review } from "./findings";

function noted({ seq, evaluation, fault }: MoveFinding): ReviewExport["findings"][number] {
  if (!fault) return { seq, evaluation };
  const { grade, reason, better } = fault;
  return { seq, evaluation, fault: { grade, reason, better: better.map(({ uci }) => uci) } };
}

/** Review's heading: how far it has come, and the ways to stop it, keep it and leave it. */
export function ReviewBar({ review, onClose }: { review: Review; onClose: () => void }) {
  const { seat } = useRoom();
  const { findings, moves, isDone, isRunning, problem } = review;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    // On a phone, the button that opens this is far below the board.
    window.scrollTo({ top: 0 });
  }, []);

  function save() {
    const route = `rooms/${seat.roomCode}/review/export`;
    postForText(route, { findings: findings.map(noted) }, seat.token).then(
      (text) => download(`houserules ${seat.roomCode} review`, "pgn", text),
      reportFailure,
    );
  }

  return (
    <div className="review-bar" onClickCapture={skipRestOfDoubleClick}>
      <div className="row">
        <h2 ref={heading} tabIndex={-1}>
          Review
        </h2>
        <Button
          size="small"
          variant="ghost"
          icon={Download}
          title="Save the game with the bot's remarks"
          disabled={findings.length === 0}
          onClick={save}
        >
          Save as PGN
        </Button>
        <IconButton size="small" icon={X} label="Close the review" onClick={onClose} />
      </div>
      {!isDone && (
        <div className="row">
          <label className="quiet">
            {isRunning ? "Looked at" : "Stopped after"} {findings.length} of {moves.length} moves
            <progress max={moves.length} value={findings.length} />
          </label>
          <Button size="small" onClick={isRunning ? review.stop : review.carryOn}>
            {isRunning ? "Stop" : "Go on"}
          </Button>
        </div>
      )}
      <p className="visually-hidden" role="status">
        {isDone && "The review is ready."}
      </p>
      {problem && <Notice tone="error">{problem}</Notice>}
      <LinkTrouble />
    </div>
  );
}
