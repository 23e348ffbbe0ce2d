import { ChevronsUp } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { type Color, type Hint, opposite } from "../api/types";
import { Board } from "../board/Board";
import type { Drawing } from "../board/drawings";
import { placeOn } from "../board/geometry";
import { Sketch } from "../board/Sketch";
import { type Interaction, markSquares, type PlayingEffect } from "../board/types";
import type { Pin } from "../inspect/pin";
import { useTooltip } from "../inspect/tooltip";
import { useRoom } from "../room/room";
import { NothingToSee } from "../secrets/NothingToSee";
import { rolledSquares } from "../secrets/sight";
import { ActionBar } from "./ActionBar";
import { anticipate } from "./anticipate";
import type { History } from "./history";
import { useIsLate } from "./LinkTrouble";
import { MoveChooser } from "./MoveChooser";
import { useMoving } from "./moving";
import { PlayerBar } from "./PlayerBar";
import { afterPremoves } from "./premoves";
import { lastSquares } from "./rows";
import "./unconfirmed.css";

export interface GameBoardProps {
  history: History;
  orientation: Color;
  effects: PlayingEffect[];
  hint?: Hint;
  /** Lets the pieces explain themselves. */
  pin?: Pin;
  drawings?: Drawing[];
  /** Drawn in the corner of a square, such as what a move there was worth. */
  flag?: { square: string; content: ReactNode };
}

export function GameBoard(props: GameBoardProps) {
  const { history, orientation, effects, hint, pin, drawings = [], flag } = props;
  const { game, seat } = useRoom();
  const { position, isPast } = history;
  const moving = useMoving(history);
  const isLate = useIsLate();
  const { aiming, held, targets, choices, sent, premoving } = moving;
  const premoves = isPast ? [] : premoving.premoves;
  const facts = sent ? anticipate(position.facts, sent, game.turn) : position.facts;
  const geometry = { files: facts.files, ranks: facts.ranks, orientation };

  const { onHover, tooltip } = useTooltip(position.facts, position.display);
  // Only the press knows whether it was a capture, and only the release whether it was a drag.
  const pressed = useRef<Parameters<Pin["tap"]>>([undefined]);
  const interaction: Interaction = {
    ...moving.interaction,
    onHover,
    onSquare(square, piece) {
      const looked = moving.goesTo(square) ? undefined : piece;
      pressed.current = [looked, looked && moving.begins(looked) && held?.square !== square];
      moving.interaction.onSquare(square, piece);
    },
    onClicked: () => pin?.tap(...pressed.current),
    onKey(key, square) {
      if (key === "Escape") pin?.tap(undefined);
      return moving.interaction.onKey?.(key, square) ?? false;
    },
  };

  // A piece in the hand, or an action in use, has the board to itself.
  const looked = aiming.step || (held && moving.begins(held)) ? undefined : pin?.shown;
  const hinted = isPast ? undefined : game.legalMoves.find(({ uci }) => uci === hint?.uci);
  const hasButtons = !!game.display.buttons?.some(({ color }) => seat.plays.includes(color));
  const occupied = new Set(position.facts.pieces.map((piece) => piece.square));
  const inPlace = targets.find(({ from, to }) => from === to)?.to;
  const journeys = targets.filter(({ to }) => to !== inPlace);
  const marks = markSquares({
    last: sent ? [sent.from, sent.to] : lastSquares(game.log, history.seq),
    check: sent ? [] : position.attackedRoyals,
    hint: isPast || sent ? [] : (hint?.squares ?? []),
    rolled: isPast || sent ? [] : rolledSquares(game),
    premove: premoves.flatMap(({ piece, to }) => [piece.square, to]),
    early: moving.earlyTargets,
    selected: [held?.square, aiming.step?.from, looked?.square],
    choice: aiming.lit.filter((square) => !occupied.has(square)),
    candidate: [inPlace, ...aiming.lit.filter((square) => occupied.has(square))],
    reach: looked?.reach?.moves ?? [],
    threat: looked?.reach?.captures ?? [],
    target: journeys.filter((move) => !move.capture && !occupied.has(move.to)).map(({ to }) => to),
    capture: journeys.filter((move) => move.capture || occupied.has(move.to)).map(({ to }) => to),
  });
  return (
    <section className="game-board" aria-label="Board and players" data-orientation={orientation}>
      <Board
        label="Chess board"
        facts={premoving.chains ? afterPremoves(facts, premoves) : facts}
        display={position.display}
        orientation={orientation}
        marks={marks}
        effects={isPast ? [] : effects}
        interaction={interaction}
        badge={({ square }) => (
          <>
            {isLate && square === sent?.to && <span className="unconfirmed" />}
            {square === inPlace && <ChevronsUp className="piece-lock promotes-here" />}
          </>
        )}
        above={
          <PlayerBar
            color={opposite(orientation)}
            position={position}
            moving={moving}
            onTap={pin?.tap}
          />
        }
        below={
          <>
            <PlayerBar color={orientation} position={position} moving={moving} onTap={pin?.tap} />
            <ActionBar aiming={aiming} isLasting={hasButtons} hinted={hinted?.action} />
          </>
        }
      >
        <NothingToSee position={position} />
        <Sketch
          geometry={geometry}
          moment={`${history.seq} ${position.fen}`}
          given={drawings}
          onBegin={() => {
            premoving.clear();
            moving.release();
          }}
        />
        {flag && (
          <div className="layer flags" aria-hidden>
            <div key={flag.square} className="on-square" style={placeOn(flag.square, geometry)}>
              {flag.content}
            </div>
          </div>
        )}
        {held && choices && (
          <MoveChooser
            piece={held}
            moves={choices}
            onPick={moving.play}
            onCancel={moving.release}
          />
        )}
      </Board>
      {tooltip}
    </section>
  );
}
