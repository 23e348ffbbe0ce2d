import { Flag, Handshake, Play, Undo2, X } from "lucide-react";
import { useEffect } from "react";
import { navigate } from "../app/navigation";
import { useRenamed } from "../board/sides";
import { HintButton } from "../bot/HintButton";
import type { Hinting } from "../bot/hint";
import { ReviewButton } from "../review/ReviewButton";
import { attempt, isBarred, mayAbort, useRoom } from "../room/room";
import { seats } from "../room/seats";
import { isFoggy } from "../secrets/sight";
import { ask } from "../ui/ask";
import { Button } from "../ui/Button";
import { skipRestOfDoubleClick } from "../ui/double-click";
import { capitalize } from "../ui/words";
import { ExportButton } from "./ExportButton";
import type { History } from "./history";
import { RematchButton } from "./RematchButton";
import { RemixButton } from "./RemixButton";

export function Actions({ history, hinting }: { history: History; hinting: Hinting }) {
  const renamed = useRenamed();
  const room = useRoom();
  const { game, seat } = room;
  const { seq } = game;
  const { offers, waiting, mode } = game.room;
  const isPlayer = seat.plays.length > 0;
  const isAlone = seat.plays.length === 2;
  const isOver = game.result !== null;
  const hasMoved =
    game.logStart > 0 || game.log.some(({ move }) => move && seat.plays.includes(move.color));

  const { roomCode, token } = seat;
  useEffect(() => {
    if (token) seats.keep({ roomCode, token, status: isOver ? "finished" : "playing" });
  }, [roomCode, token, isOver]);

  async function abort() {
    const question = {
      title: "Call this game off?",
      text: "Its invitation will seat nobody.",
      confirm: "Call it off",
      cancel: "Keep waiting",
      danger: true,
    };
    if (!waiting || (await ask(question))) attempt(room, { type: "game.abort", payload: {} });
  }

  async function resign() {
    const title = isAlone ? renamed(`Resign for ${capitalize(game.turn)}?`) : "Resign this game?";
    if (await ask({ title, confirm: "Resign", danger: true }))
      attempt(room, { type: "game.resign", payload: {} });
  }

  async function draw() {
    if (isAlone && !(await ask({ title: "End the game in a draw?", confirm: "Agree" }))) return;
    attempt(room, { type: "draw.offer", payload: {} });
  }

  async function playOn() {
    const text = "The later moves are taken back.";
    if (await ask({ title: "Play on from here?", text, confirm: "Play on" })) {
      await attempt(room, { type: "takeback.ask", payload: { seq, toSeq: history.seq } });
      history.toEnd();
    }
  }

  return (
    <div className="game-actions" onClickCapture={skipRestOfDoubleClick}>
      {isPlayer && mode !== "online" && history.isPast && (
        <Button className="whole" variant="primary" icon={Play} onClick={playOn}>
          Play on from here
        </Button>
      )}
      {history.isPast && !isFoggy(history.position) && (
        <div className="whole">
          <RemixButton position={history.position} />
        </div>
      )}
      {!isOver && !history.isPast && game.canClaimDraw && seat.plays.includes(game.turn) && (
        <Button
          className="whole"
          variant="primary"
          onClick={() => attempt(room, { type: "draw.claim", payload: {} })}
        >
          Claim a draw
        </Button>
      )}
      {isOver && !history.isPast && <ReviewButton isProminent />}
      {isOver && !game.room.event && (
        <div className="whole">
          <RematchButton />
          <Button onClick={() => navigate("/")}>New game</Button>
        </div>
      )}
      {isPlayer && (!isOver || mode !== "online") && !isBarred(room, "takeback") && (
        <Button
          variant="ghost"
          icon={Undo2}
          disabled={!hasMoved || history.isPast || offers.takeback !== null}
          onClick={() => attempt(room, { type: "takeback.ask", payload: { seq } })}
        >
          {mode === "online" ? "Takeback" : "Undo"}
        </Button>
      )}
      <HintButton hinting={hinting} disabled={history.isPast} />
      {isPlayer && !isOver && (
        <>
          {mode !== "bot" && (
            <Button
              variant="ghost"
              icon={Handshake}
              disabled={waiting || offers.draw !== null}
              onClick={draw}
            >
              Draw
            </Button>
          )}
          {mayAbort(room) ? (
            <Button variant="ghost" icon={X} onClick={abort}>
              {waiting ? "Call off" : "Abort"}
            </Button>
          ) : (
            <Button variant="ghost" icon={Flag} onClick={resign}>
              Resign
            </Button>
          )}
        </>
      )}
      {(isOver ? history.isPast : isAlone) && <ReviewButton />}
      <ExportButton position={history.position} />
    </div>
  );
}
