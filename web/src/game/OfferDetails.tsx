import type { ReactNode } from "react";
import type { MarkedSquare, Position } from "../api/types";
import { Board } from "../board/Board";
import { Legend } from "../board/Legend";
import { useTooltip } from "../inspect/tooltip";
import { useRoom } from "../room/room";
import { RulesInWords } from "../rules/RulesInWords";
import { Dialog } from "../ui/Dialog";
import { messageOf } from "../ui/failure";
import { Problems } from "../ui/Problems";
import { Consequences } from "./Consequences";
import { useMoment } from "./history";
import { type ChangeableRules, useOutlook } from "./outlook";
import "./offers.css";

interface OfferDetailsProps {
  title: string;
  summary: string;
  terms: string[];
  /** What the board shows: the present position under these rules, or the one at this `seq`. */
  leadsTo: ChangeableRules | number | null;
  /** The buttons at its foot, which are told whether all that there is to see is shown. */
  answers?: (isShown: boolean) => ReactNode;
  onClose: () => void;
}

/** All that an offer or a waiting change does, in words and on a board. */
export function OfferDetails({
  title,
  summary,
  terms,
  leadsTo,
  answers,
  onClose,
}: OfferDetailsProps) {
  const rules = typeof leadsTo === "number" ? null : leadsTo;
  const moment = useMoment(typeof leadsTo === "number" ? leadsTo : null);
  const { answer: outlook, current, error } = useOutlook(rules);
  const position = moment ?? outlook?.position;
  const errors = error ? [{ code: "", message: messageOf(error) }] : current ? outlook?.errors : [];
  return (
    <Dialog
      title={title}
      description={summary}
      shape="medium"
      footer={answers?.(!rules || (current && errors?.length === 0))}
      onClose={onClose}
    >
      <div className="offer-details">
        <div className="stack">
          <Problems errors={errors} />
          <Consequences rules={rules} />
          <RulesInWords words={terms} />
          {current && errors?.length === 0 && !position && (
            <p className="quiet">
              The board afterwards is not shown, since some of the game is hidden.
            </p>
          )}
        </div>
        {position && <Afterwards position={position} changed={outlook?.squares ?? []} />}
      </div>
    </Dialog>
  );
}

function Afterwards({ position, changed }: { position: Position; changed: string[] }) {
  const { seat } = useRoom();
  const marked = changed.map(
    (square): MarkedSquare => ({ square, kind: "changed", label: "Changed", tone: "neutral" }),
  );
  const display = { ...position.display, squares: [...position.display.squares, ...marked] };
  const { onHover, tooltip } = useTooltip(position.facts, display);
  return (
    <div className="stack">
      <h3 className="eyebrow">The board afterwards</h3>
      <Board
        label="The board afterwards"
        facts={position.facts}
        display={display}
        orientation={seat.color ?? "white"}
        interaction={{ onHover, onSquare() {} }}
      />
      <Legend facts={position.facts} display={display} />
      {tooltip}
    </div>
  );
}
