import { useCatalogue } from "../api/catalogue";
import { useRoom } from "../room/room";
import { headline, narrateEntry, progressOfTurn } from "./wording";

/** Tells a screen reader of each change to the game. */
export function Announcer() {
  const { game, seat } = useRoom();
  const catalogue = useCatalogue();
  const entry = game.log.at(-1);
  const progress = progressOfTurn(game);
  const sentences = [
    entry && narrateEntry(entry, catalogue),
    game.check && !game.result && "Check.",
    game.result ? game.result.description : `${headline(game, seat)}.`,
    progress && `${progress}.`,
  ];
  return (
    <p className="visually-hidden" role="status" aria-label="Latest move">
      {sentences.filter(Boolean).join(" ")}
    </p>
  );
}
