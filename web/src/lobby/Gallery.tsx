import { Play } from "lucide-react";
import { useState } from "react";
import { useCatalogue } from "../api/catalogue";
import type { FullSetup, ReadyMadeGame } from "../api/types";
import { scoreInWords } from "../lab/Gauge";
import { GameDialog } from "./GameDialog";
import { Thumbnail } from "./Thumbnail";
import "./gallery.css";

/** Each game has a board of its own colour, like the boxes on a shelf. */
const HUES = [35, 300, 195, 135, 70, 350, 250];

export function Gallery({ onRemix }: { onRemix: (setup: FullSetup) => void }) {
  const { games } = useCatalogue();
  const [chosen, setChosen] = useState<ReadyMadeGame>();
  return (
    <section>
      <h2 className="visually-hidden">Ready-made games</h2>
      <ul className="gallery">
        {games.map((game, index) => (
          <li key={game.id} style={{ "--board-hue": HUES[index % HUES.length] }}>
            <div className="gallery-picture">
              <Thumbnail
                label={`The board of ${game.name}`}
                facts={game.facts}
                display={game.display}
              />
            </div>
            <div className="gallery-text">
              <h3>{game.name}</h3>
              <button
                type="button"
                aria-label={`Play ${game.name}`}
                onClick={() => setChosen(game)}
              >
                <Play aria-hidden />
                Play
              </button>
              <p className="quiet">{game.description}</p>
              {game.balance && (
                <p className="quiet balance-brief" title={game.balance.method}>
                  {scoreInWords(game.balance)}
                </p>
              )}
            </div>
          </li>
        ))}
      </ul>
      {chosen && (
        <GameDialog game={chosen} onRemix={onRemix} onClose={() => setChosen(undefined)} />
      )}
    </section>
  );
}
