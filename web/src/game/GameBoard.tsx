import { useRef } from "react";
import { type Color, type Hint, opposite } from "../api/types";
import { Board } from "../board/Board";
import { type Interaction, markSquares, type PlayingEffect } from "../board/types";
import type { Pin } from "../inspect/pin";
import { useTooltip } from "../inspect/tooltip";
import { useRoom } from "../room/room";
import { anticipate } from "./anticipate";
import type { History } from "./history";
import { useIsLate } from "./LinkTrouble";
import { useMoving } from "./moving";
import { PlayerBar } from "./PlayerBar";
import { PromotionPicker } from "./PromotionPicker";
import "./unconfirmed.css";

interface GameBoardProps {
  history: History;
  orientation: Color;
  effects: PlayingEffect[];
  hint?: Hint;
  /** A piece was clicked, other than to capture it. */
  onPin?: Pin;
}

export function GameBoard({ history, orientation, effects, hint, onPin }: GameBoardProps) {
  const { game } = useRoom();
  const { position, isPast } = history;
  const moving = useMoving(history);
  const isLate = useIsLate();
  const { held, targets, choices, sent } = moving;

  const { onHover, tooltip } = useTooltip(position.facts, position.display);
  // Only the press knows whether it was a capture, and only the release whether it was a drag.
  const pressed = useRef<Parameters<Pin>>(null);
  const interaction: Interaction = {
    ...moving.interaction,
    onHover,
    onSquare(square, piece) {
      const isTarget = targets.some(({ to }) => to === square);
      const beginsMove = moving.canMove && piece?.color === game.turn && held?.square !== square;
      pressed.current = piece && !isTarget ? [piece, beginsMove] : null;
      moving.interaction.onSquare(square, piece);
    },
    onClicked: () => pressed.current && onPin?.(...pressed.current),
  };

  const lastMove = sent ?? history.lastMove;
  const occupied = new Set(position.facts.pieces.map((piece) => piece.square));
  const marks = markSquares({
    last: [lastMove?.from, lastMove?.to],
    check: sent ? [] : position.attackedRoyals,
    hint: isPast || sent ? [] : (hint?.squares ?? []),
    selected: [held?.square],
    target: targets.filter((move) => !move.capture && !occupied.has(move.to)).map(({ to }) => to),
    capture: targets.filter((move) => move.capture || occupied.has(move.to)).map(({ to }) => to),
  });
  return (
    <section className="game-board" aria-label="Board and players">
      <Board
        label="Chess board"
        facts={sent ? anticipate(position.facts, sent, game.turn) : position.facts}
        display={position.display}
        orientation={orientation}
        marks={marks}
        effects={isPast ? [] : effects}
        interaction={interaction}
        badge={({ square }) => isLate && square === sent?.to && <span className="unconfirmed" />}
        above={<PlayerBar color={opposite(orientation)} position={position} moving={moving} />}
        below={<PlayerBar color={orientation} position={position} moving={moving} />}
      >
        {choices && (
          <PromotionPicker
            choices={choices}
            color={game.turn}
            onPick={moving.play}
            onCancel={moving.release}
          />
        )}
      </Board>
      {tooltip}
    </section>
  );
}
