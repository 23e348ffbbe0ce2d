import { useEffect, useState } from "react";
import type { OpenOffer, RuleChange } from "../api/types";
import { useRenamed } from "../board/sides";
import type { Request } from "../room/channel";
import { attempt, useRoom } from "../room/room";
import { Button } from "../ui/Button";
import { skipRestOfDoubleClick } from "../ui/double-click";
import { Notice } from "../ui/Notice";
import { capitalize } from "../ui/words";
import { Leaving } from "./Leaving";
import { OfferDetails } from "./OfferDetails";
import { rulesAfter } from "./outlook";

const NAMES = { draw: "draw", takeback: "takeback", rules: "new rules", rematch: "rematch" };
/** A click that comes sooner after an offer has appeared was meant for something else. */
const REACTION_MS = 600;

/** Whatever waits for an answer, or for the end of the turn. */
export function Offers() {
  const renamed = useRenamed();
  const { seat, game } = useRoom();
  const { openOffers, declined, pending } = game.room;
  return (
    <div className="offers stack" onClickCapture={skipRestOfDoubleClick}>
      <Leaving />
      {openOffers.map((offer) => (
        <Offer key={`${offer.kind} ${offer.id}`} offer={offer} />
      ))}
      {declined && declined.by !== seat.color && (
        <Notice>
          {renamed(capitalize(declined.by))} declined the {NAMES[declined.kind]}.
        </Notice>
      )}
      {pending && <Pending change={pending} />}
    </div>
  );
}

/** One with `terms` beyond its summary can be accepted only where they are shown. */
function Offer({ offer }: { offer: OpenOffer }) {
  const room = useRoom();
  const { game, seat } = room;
  const { kind, id, by, terms, toSeq } = offer;
  const summary = useRenamed()(offer.summary);
  const [showsDetails, setShowsDetails] = useState(false);
  const hasTerms = terms.length > 0;
  const mayAccept = seat.color !== null && seat.color !== by;

  function answer(accept: boolean) {
    const { seq } = game;
    const request: Request =
      kind === "rules"
        ? { type: "rule-change.answer", payload: { accept, proposalId: id, seq } }
        : { type: `${kind}.answer`, payload: { accept, offerId: id } };
    attempt(room, request);
  }

  const refuse = (size?: "small") =>
    seat.color && (
      <Button size={size} onClick={() => answer(false)}>
        {mayAccept ? "Decline" : "Withdraw"}
      </Button>
    );
  // When the list changes, this offer may slide into the place of another.
  const neighbours = game.room.openOffers.map((each) => each.id).join();
  const actions = (
    <>
      {mayAccept && !hasTerms && <Accept key={neighbours} size="small" answer={answer} />}
      {hasTerms && (
        <Button
          size="small"
          variant={mayAccept ? "primary" : "plain"}
          onClick={() => setShowsDetails(true)}
        >
          Look it over
        </Button>
      )}
      {refuse("small")}
    </>
  );
  return (
    <>
      <Notice tone={hasTerms ? "warning" : "info"} actions={actions}>
        {summary}
      </Notice>
      {showsDetails && (
        <OfferDetails
          title={capitalize(NAMES[kind])}
          summary={summary}
          terms={terms}
          leadsTo={kind === "rules" ? rulesAfter(game, game.room.proposal) : toSeq}
          answers={(isShown) => (
            <>
              {refuse()}
              {mayAccept && <Accept isShown={isShown} answer={answer} />}
            </>
          )}
          onClose={() => setShowsDetails(false)}
        />
      )}
    </>
  );
}

interface AcceptProps {
  size?: "small";
  isShown?: boolean;
  answer: (accept: true) => void;
}

function Accept({ size, isShown = true, answer }: AcceptProps) {
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    if (!isShown) return setSeen(false);
    const timer = setTimeout(() => setSeen(true), REACTION_MS);
    return () => clearTimeout(timer);
  }, [isShown]);
  return (
    <Button
      size={size}
      variant="primary"
      disabled={!isShown || !isSeen}
      onClick={() => answer(true)}
    >
      Accept
    </Button>
  );
}

function Pending({ change }: { change: RuleChange }) {
  const { game } = useRoom();
  const [showsDetails, setShowsDetails] = useState(false);
  const title = "The rules change after this turn";
  const details = (
    <Button size="small" onClick={() => setShowsDetails(true)}>
      Details
    </Button>
  );
  return (
    <>
      <Notice tone="warning" actions={details}>
        <strong>{title}.</strong> {change.summary}
      </Notice>
      {showsDetails && (
        <OfferDetails
          title={title}
          summary={change.summary}
          terms={change.words}
          leadsTo={rulesAfter(game, null)}
          onClose={() => setShowsDetails(false)}
        />
      )}
    </>
  );
}
