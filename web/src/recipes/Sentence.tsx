import { useContext, useState } from "react";
import type { FilledRecipe, SentenceBlank } from "../api/types";
import { Board } from "../board/Board";
import { markSquares } from "../board/types";
import { BoardInPlay } from "../schema-form/board";
import { SQUARE } from "../schema-form/problems";

const ON_THE_BOARD = "on the board";
const EMPTY = { files: 8, ranks: 8, pieces: [] };

interface SentenceProps {
  parts: FilledRecipe["parts"];
  values: string[];
  onChange: (values: string[]) => void;
}

/** A recipe's sentence, with a menu for each blank. Squares are picked on a board beneath it. */
export function Sentence({ parts, values, onChange }: SentenceProps) {
  const board = useContext(BoardInPlay);
  const [picking, setPicking] = useState<number>();
  const picked = (values[picking ?? -1] ?? "").split(" ").filter((each) => SQUARE.test(each));

  function choose({ index }: SentenceBlank, value: string) {
    setPicking(value === ON_THE_BOARD ? index : undefined);
    if (value !== ON_THE_BOARD) onChange(values.with(index, value));
  }

  function onSquare(square: string) {
    const next = picked.includes(square) ? picked.filter((s) => s !== square) : [...picked, square];
    if (picking !== undefined) onChange(values.with(picking, next.join(" ")));
  }

  return (
    <>
      <p className="sentence">
        {parts.map((part, place) =>
          typeof part === "string" ? (
            part
          ) : (
            <Blank key={place} blank={part} value={values[part.index]} onChange={choose} />
          ),
        )}
      </p>
      {picking !== undefined && (
        <div className="sentence-board">
          <Board
            label="Pick the squares"
            facts={{ ...EMPTY, ...board, pieces: [] }}
            marks={markSquares({ selected: picked })}
            interaction={{ onSquare }}
          />
        </div>
      )}
    </>
  );
}

interface BlankProps {
  blank: SentenceBlank;
  value: string | undefined;
  onChange: (blank: SentenceBlank, value: string) => void;
}

/** The menu lies unseen over its words, so that it is as wide as they are and they can wrap. */
function Blank({ blank, value, onChange }: BlankProps) {
  const { label, choices, takesSquares } = blank;
  const chosen = choices.find((choice) => choice.value === value);
  return (
    <span className="blank-words">
      <span aria-hidden>{chosen?.label ?? "…"}</span>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(blank, event.target.value)}
      >
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
        {takesSquares && <option value={ON_THE_BOARD}>Pick squares…</option>}
      </select>
    </span>
  );
}
