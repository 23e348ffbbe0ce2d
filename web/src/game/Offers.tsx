import type { RuleChange } from "../api/types";
import { attempt, useRoom } from "../room/room";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { capitalize } from "../ui/words";

const OFFERS = [
  { kind: "draw", mine: "You offered a draw.", theirs: "offers a draw." },
  { kind: "takeback", mine: "You asked for a takeback.", theirs: "asks for a takeback." },
  { kind: "rematch", mine: "You offered a rematch.", theirs: "offers a rematch." },
] as const;

function Answers({ isOwn, answer }: { isOwn: boolean; answer: (accept: boolean) => void }) {
  return (
    <>
      {!isOwn && (
        <Button size="small" variant="primary" onClick={() => answer(true)}>
          Accept
        </Button>
      )}
      <Button size="small" onClick={() => answer(false)}>
        {isOwn ? "Withdraw" : "Decline"}
      </Button>
    </>
  );
}

function ChangeInWords({ title, change }: { title: string; change: RuleChange }) {
  return (
    <>
      <strong>{title}</strong>
      <p className="change-words">{change.words.join(" ")}</p>
    </>
  );
}

/** Whatever waits for an answer, or for the end of the turn. */
export function Offers() {
  const room = useRoom();
  const { color, host } = room.seat;
  const { offers, proposal, pending, hostColor } = room.game.room;
  return (
    <div className="offers stack">
      {OFFERS.map(({ kind, mine, theirs }) => {
        const maker = offers[kind];
        if (!maker) return null;
        const answer = (accept: boolean) =>
          attempt(room, { type: `${kind}.answer`, payload: { accept } });
        const answers = color && <Answers isOwn={maker === color} answer={answer} />;
        return (
          <Notice key={kind} actions={answers}>
            {maker === color ? mine : `${capitalize(maker)} ${theirs}`}
          </Notice>
        );
      })}
      {proposal && (
        <Notice
          tone="warning"
          actions={
            color && (
              <Answers
                isOwn={host}
                answer={(accept) =>
                  attempt(room, {
                    type: "rule-change.answer",
                    payload: { accept, proposalId: proposal.id },
                  })
                }
              />
            )
          }
        >
          <ChangeInWords
            title={`${host ? "You propose" : `${capitalize(hostColor)} proposes`} new rules`}
            change={proposal}
          />
        </Notice>
      )}
      {pending && (
        <Notice tone="warning">
          <ChangeInWords title="The rules change after this turn" change={pending} />
        </Notice>
      )}
    </div>
  );
}
