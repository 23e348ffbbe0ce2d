import type { ReactNode } from "react";
import type { Color, Guide } from "../api/types";
import type { PlayingEffect } from "../board/types";
import type { Hinting } from "../bot/hint";
import { EventTies } from "../events/EventTies";
import type { Pin } from "../inspect/pin";
import { asItWas, RoomContext, useRoom } from "../room/room";
import { Secrets } from "../secrets/Secrets";
import type { History } from "./history";
import { Invitation } from "./Invitation";
import { Offers } from "./Offers";
import { RulesPanel } from "./RulesPanel";
import "./game.css";
import "./panel.css";

/** What a visitor has chosen to look at. It lasts while Review is opened and closed. */
export interface Sitting {
  history: History;
  hinting: Hinting;
  orientation: Color;
  flip: () => void;
  pin: Pin;
  guides: Guide[];
  effects: PlayingEffect[];
  /** The choice of whose view to show. */
  hindsight: ReactNode;
}

interface TableFrameProps {
  sitting: Sitting;
  board: ReactNode;
  /** Stands before the rules. */
  aside?: ReactNode;
  /** The panel. */
  children: ReactNode;
}

export function TableFrame({ sitting, board, aside, children }: TableFrameProps) {
  const room = useRoom();
  const { history, pin, guides } = sitting;
  const { facts, rules, seq } = room.game;
  return (
    <main
      className="game"
      style={{ "--shape": facts.files / facts.ranks, "--files": facts.files }}
      data-seq={seq}
    >
      <h1 className="visually-hidden">A game of {rules.name ?? rules.layoutName}</h1>
      {board}
      {pin.panel}
      <section className="game-panel card" aria-label="Play">
        {children}
      </section>
      {aside}
      <RoomContext value={history.isPast ? asItWas(room, history.position) : room}>
        <RulesPanel guides={guides} />
      </RoomContext>
    </main>
  );
}

/** What stands between the panel's heading and its moves. */
export function TableNews({ sitting: { history, guides, hindsight } }: { sitting: Sitting }) {
  const { event } = useRoom().game.room;
  return (
    <>
      {event && <EventTies event={event} />}
      <Secrets position={history.position} />
      <Invitation guides={guides} />
      <Offers />
      {hindsight}
    </>
  );
}
