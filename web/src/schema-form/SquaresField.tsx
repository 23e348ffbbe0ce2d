import { Board } from "../board/Board";
import { parseSquare } from "../board/geometry";
import { markSquares } from "../board/types";
import { TypedField } from "./inputs";
import { SQUARE } from "./problems";
import type { ControlProps } from "./SchemaForm";

const USUAL_SIDE = 8;

/** A square or a list of them, typed or picked on a board, which grows to hold what is typed. */
export function SquaresField(props: ControlProps) {
  const { schema, value, onChange } = props;
  const chosen = [value ?? schema.default ?? []].flat().map(String);
  const selected = chosen.filter((square) => SQUARE.test(square));
  const places = selected.map(parseSquare);
  const facts = {
    files: Math.max(USUAL_SIDE, ...places.map(({ file }) => file + 1)),
    ranks: Math.max(USUAL_SIDE, ...places.map(({ rank }) => rank + 1)),
    pieces: [],
  };

  function onSquare(square: string) {
    if (schema.type !== "array") onChange(square);
    else if (chosen.includes(square)) onChange(chosen.filter((each) => each !== square));
    else onChange([...chosen, square]);
  }

  return (
    <div className="stack schema-squares">
      <TypedField {...props} />
      <Board
        label="Pick on the board"
        facts={facts}
        marks={markSquares({ selected })}
        interaction={{ onSquare }}
      />
    </div>
  );
}
