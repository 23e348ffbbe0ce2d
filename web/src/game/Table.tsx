import { useEffect, useState } from "react";
import { opposite } from "../api/types";
import type { PlayingEffect } from "../board/types";
import { useHint } from "../bot/hint";
import { usePin } from "../inspect/pin";
import { asItWas, RoomContext, useRoom } from "../room/room";
import { Actions } from "./Actions";
import { Announcer } from "./Announcer";
import { GameBoard } from "./GameBoard";
import { useHistory } from "./history";
import { Invitation } from "./Invitation";
import { MoveEntry } from "./MoveEntry";
import { MoveList } from "./MoveList";
import { Offers } from "./Offers";
import { RulesPanel } from "./RulesPanel";
import { Status } from "./Status";
import { Stepper } from "./Stepper";
import { headline } from "./wording";
import "./game.css";
import "./panel.css";

/** The game screen: the rules, the board, and the panel of moves and controls. */
export function Table({ effects }: { effects: PlayingEffect[] }) {
  const room = useRoom();
  const { seat, game } = room;
  const history = useHistory();
  const hinting = useHint();
  const [flipped, setFlipped] = useState(false);
  const pinning = usePin(history.position, history.position.rules.profile !== null);
  const own = seat.color ?? "white";

  const title = headline(game, seat);
  useEffect(() => {
    document.title = `${title} · houserules`;
    return () => {
      document.title = "houserules";
    };
  }, [title]);

  const { files, ranks } = game.facts;
  return (
    <main className="game" style={{ "--shape": files / ranks }} data-seq={game.seq}>
      <h1 className="visually-hidden">A game of {game.rules.layoutName}</h1>
      <GameBoard
        history={history}
        orientation={flipped ? opposite(own) : own}
        effects={effects}
        hint={hinting.hint}
        onPin={pinning.pin}
      />
      {pinning.panel}
      <section className="game-panel card" aria-label="Play">
        <Status history={history} />
        <Invitation />
        <Offers />
        <MoveList history={history} />
        <Stepper history={history} onFlip={() => setFlipped(!flipped)} />
        <MoveEntry history={history} />
        <Actions history={history} hinting={hinting} />
      </section>
      <RoomContext value={history.isPast ? asItWas(room, history.position) : room}>
        <RulesPanel />
      </RoomContext>
      <Announcer />
    </main>
  );
}
