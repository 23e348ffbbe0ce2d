import { useState } from "react";
import { mutate } from "swr";
import useSWRImmutable from "swr/immutable";
import { useCatalogue } from "../api/catalogue";
import { post } from "../api/http";
import { COLORS, type GameState, type SideLine } from "../api/types";
import { useEffects } from "../board/effects";
import type { History } from "../game/history";
import { type Room, useRoom } from "../room/room";
import { reportFailure } from "../ui/failure";
import { beginsWith, type Detour, nameOf, pathOf, stepsOf, withLine } from "./lines";
import { useNotebook } from "./notebook";

/** A position off the game's own line, as the server's routes name it. */
interface Place {
  seq: number;
  moves: string[];
}

/**
 * The one way to have moves on the board that are not the game's. It gives a room and a history
 * that stand for the line, in which both sides can be moved, so the board needs to know of neither.
 */
export function useSideLine(home: History, mayTry: boolean) {
  const real = useRoom();
  const { game, seat } = real;
  const catalogue = useCatalogue();
  const [notebook, write] = useNotebook();
  const [effects, onEffects] = useEffects();
  const { detour } = notebook;
  const setDetour = (next: Detour | null) => write(() => ({ detour: next }));

  const keyOf = (place: Place) => ["side line", seat.roomCode, place];
  const ask = ({ seq, moves }: Place) =>
    post<SideLine>(`rooms/${seat.roomCode}/positions/${seq}/side-line`, { moves }, seat.token);
  const from = detour ?? { seq: playableAt(game, home), steps: [], depth: 0 };
  const place = { seq: from.seq, moves: pathOf(from, from.depth) };

  // What was shown stays until the wanted position has arrived, and for good if it does not.
  const [shown, setShown] = useState<{ detour: Detour; answer: SideLine } | null>(null);
  const { data: answer } = useSWRImmutable(
    detour || mayTry ? keyOf(place) : null,
    () => ask(place),
    {
      dedupingInterval: 0,
      onError(error) {
        if (!detour) return; // The board does without the legal moves, and asks at each try.
        reportFailure(error);
        setDetour(shown?.detour ?? null);
      },
    },
  );
  if (!detour && shown) setShown(null);
  if (detour && answer && detour !== shown?.detour) setShown({ detour, answer });

  const here = nameOf(from, from.depth);
  const [sent, setSent] = useState<{ at: string; move: string } | null>(null);
  if (sent && sent.at !== here) setSent(null);

  async function play(move: string) {
    setSent({ at: here, move });
    const reached = await ask({ ...place, moves: [...place.moves, move] }).catch((error) => {
      setSent(null);
      throw error;
    });
    const made = reached.moves.slice(-1);
    onEffects(made.flatMap((each) => each.effects));
    const next = game.log.find(({ seq }) => seq === from.seq + 1);
    if (!detour && next && next.move?.uci === made[0]?.uci) return home.show(next.seq);

    const depth = from.depth + 1;
    const steps = [...from.steps.slice(0, from.depth), ...stepsOf(made, catalogue)];
    const line = { seq: from.seq, steps };
    await mutate(keyOf({ seq: line.seq, moves: pathOf(line) }), reached, { revalidate: false });
    if (beginsWith(from, line)) setDetour({ ...from, depth });
    else write(({ tried }) => ({ tried: withLine(tried, line), detour: { ...line, depth } }));
  }

  function show(seq: number) {
    setDetour(null);
    home.show(seq);
  }

  function step(by: number) {
    if (!detour) return home.step(by);
    const depth = Math.min(detour.depth + by, pathOf(detour).length);
    if (depth > 0) setDetour({ ...detour, depth });
    else show(entryAt(game, detour.seq));
  }

  const position = shown?.answer.position ?? home.position;
  const moves = shown?.answer.moves ?? [];
  const start = shown?.detour.seq ?? home.seq;
  const history: History = {
    position,
    seq: start + moves.length,
    lastMove: moves.at(-1) ?? home.lastMove,
    isPast: shown ? moves.length < pathOf(shown.detour).length : home.isPast,
    show,
    step,
    toEnd: () => (detour ? step(detour.steps.length) : home.toEnd()),
  };
  const truth = shown?.answer ?? answer;
  const room: Room = {
    ...real,
    seat: { ...seat, plays: [...COLORS] },
    game: {
      ...game,
      ...position,
      result: truth?.position.result ?? null,
      legalMoves: truth?.legalMoves ?? [],
      log: [
        ...game.log.filter(({ seq }) => seq <= start),
        ...moves.map((move, index) => ({ seq: start + index + 1, move, notes: [] })),
      ],
    },
    unconfirmed: sent?.move ?? null,
    play,
  };
  return {
    /** The line that is on the board, if one is. */
    shown: shown?.detour,
    history,
    /** For the board and the field in which moves are typed. */
    trial: { room, history: { ...history, isPast: false }, effects },
    enter: setDetour,
    leave: () => setDetour(null),
  };
}

export type Aside = ReturnType<typeof useSideLine>;

/** The latest entry of the log at a `seq`. A takeback, for one, has a `seq` and no entry. */
function entryAt({ log }: GameState, seq: number): number {
  return log.findLast((entry) => entry.seq <= seq)?.seq ?? 0;
}

/** A game that ended off the board, as by resigning, can be played on from just before that. */
function playableAt(game: GameState, { seq, position }: History): number {
  const isOffBoard = position.result && game.log.some((entry) => entry.seq === seq && !entry.move);
  return isOffBoard ? entryAt(game, seq - 1) : seq;
}
