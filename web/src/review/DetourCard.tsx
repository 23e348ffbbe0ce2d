import { useEffect, useState } from "react";
import useSWRImmutable from "swr/immutable";
import { useCatalogue } from "../api/catalogue";
import { post } from "../api/http";
import type { Opinion } from "../api/types";
import { useRenamed } from "../board/sides";
import { summarize } from "../game/wording";
import { useRoom } from "../room/room";
import { Button } from "../ui/Button";
import { skipRestOfDoubleClick } from "../ui/double-click";
import { messageOf } from "../ui/failure";
import { type Detour, nameOf, numberBefore, pathOf, stepsOf } from "./lines";
import { Moves } from "./Moves";
import type { Aside } from "./side-line";
import { standingInWords } from "./wording";

/** Whoever steps through a line faster than this is not waiting for an opinion of each position. */
const PAUSE_MS = 250;
const MOST_SHOWN = 4;

/** The bot's opinion of the side line that is on the board. */
export function useOpinion(detour: Detour | undefined) {
  const { roomCode, token } = useRoom().seat;
  const name = detour && nameOf(detour, detour.depth);
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(name), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [name]);
  return useSWRImmutable(detour && name === settled ? ["opinion", roomCode, name] : null, () =>
    post<Opinion>(
      `rooms/${roomCode}/positions/${detour?.seq}/opinion`,
      { moves: detour && pathOf(detour, detour.depth) },
      token,
    ),
  );
}

interface DetourCardProps {
  detour: Detour;
  aside: Aside;
  /** Left out where the bot has not been asked. */
  opinion?: ReturnType<typeof useOpinion>;
}

/** Says that the board has left the game, and what the bot makes of where it is. */
export function DetourCard({ detour, aside, opinion }: DetourCardProps) {
  const catalogue = useCatalogue();
  const renamed = useRenamed();
  const { position, lastMove } = aside.history;
  const { data, error } = opinion ?? {};
  const played = detour.steps.slice(0, detour.depth);
  const last = played.at(-1);
  const next = stepsOf(data?.line.slice(0, MOST_SHOWN) ?? [], catalogue);

  let standing = opinion ? "The bot is thinking…" : `${summarize(position)}.`;
  if (error) standing = messageOf(error);
  if (data) standing = standingInWords(data);
  if (position.result) standing = position.result.description;
  return (
    <section className="detour" aria-label="Side line">
      <div className="row spread">
        <h3>After {last && `${numberBefore(last)} ${last.text}`}</h3>
        <Button
          size="small"
          onClick={({ currentTarget }) => {
            skipRestOfDoubleClick();
            currentTarget
              .closest(".game-panel")
              ?.querySelector<HTMLElement>(".stepper button")
              ?.focus({ preventScroll: true });
            aside.leave();
          }}
        >
          Back to the game
        </Button>
      </div>
      <p aria-live="polite">{renamed([...(lastMove?.lines ?? []), standing].join(" "))}</p>
      {opinion && (
        <div className="line">
          {next.length > 0 && <span className="eyebrow">Then </span>}
          <Moves
            line={{ seq: detour.seq, steps: [...played, ...next] }}
            after={played.length}
            shown={detour}
            enter={aside.enter}
          />
        </div>
      )}
    </section>
  );
}
