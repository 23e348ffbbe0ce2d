import { Play } from "lucide-react";
import { useTransition } from "react";
import type { Example, Finding, TitledExample } from "../api/types";
import { openGame } from "../lobby/open-game";
import { Button } from "../ui/Button";
import { reportFailure } from "../ui/failure";
import { Notice } from "../ui/Notice";
import { plural } from "../ui/words";

/** Opens a game on the board, once however often it is pressed. */
function useOpener({ pgn }: Example) {
  const [isOpening, start] = useTransition();
  return () => isOpening || start(() => openGame(new Blob([pgn]), 0).catch(reportFailure));
}

export function Warning({ message, example }: Finding) {
  const actions = (
    <Button size="small" onClick={useOpener(example)}>
      See an example
    </Button>
  );
  return (
    <Notice tone="warning" actions={actions}>
      {message}
    </Notice>
  );
}

export function Examples({ examples }: { examples: TitledExample[] }) {
  return (
    <section aria-labelledby="lab-examples">
      <h3 id="lab-examples" className="eyebrow">
        Example games
      </h3>
      <ul className="lab-examples">
        {examples.map((example) => (
          <Entry key={example.title} {...example} />
        ))}
      </ul>
    </section>
  );
}

function Entry(example: TitledExample) {
  return (
    <li>
      <button type="button" onClick={useOpener(example)}>
        <Play aria-hidden />
        <strong>{example.title}</strong>
        <span className="quiet">
          {example.result} {plural(example.halfMoves, "half-move")}.
        </span>
      </button>
    </li>
  );
}
