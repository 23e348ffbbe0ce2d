import { useContext } from "react";
import { useCatalogue } from "../api/catalogue";
import { Board } from "../board/Board";
import { parseSquare } from "../board/geometry";
import { markSquares } from "../board/types";
import { Chip } from "../ui/Chip";
import { humanize } from "../ui/words";
import { BoardInPlay } from "./board";
import { TypedField } from "./inputs";
import { SQUARE } from "./problems";
import type { ControlProps } from "./SchemaForm";
import { resolve } from "./schema";

const USUAL_SIDE = 8;

/** Squares or zones, typed or picked on the game's board, which grows to hold what is typed. */
export function SquaresField(props: ControlProps) {
  const { schema, root, value, onChange } = props;
  const board = useContext(BoardInPlay);
  const builtIn = Object.keys(useCatalogue().zones);
  const chosen = [value ?? schema.default ?? []].flat().map(String);
  const selected = chosen.filter((square) => SQUARE.test(square));
  const places = selected.map(parseSquare);
  const facts = {
    ...board,
    files: Math.max(board?.files ?? USUAL_SIDE, ...places.map(({ file }) => file + 1)),
    ranks: Math.max(board?.ranks ?? USUAL_SIDE, ...places.map(({ rank }) => rank + 1)),
    pieces: [],
  };
  const takesZones = resolve(schema.items ?? schema, root)["x-zones"];
  const zones = [...new Set([...(board?.zones?.map(({ name }) => name) ?? []), ...builtIn])];

  // In a list, zones show as their buttons and only squares are typed.
  const inZones = chosen.filter((each) => zones.includes(each));
  const withoutZones: Partial<ControlProps> = {
    value: chosen.filter((each) => !inZones.includes(each)),
    onChange(typed, topic) {
      const all = [...new Set([...inZones, ...[typed ?? []].flat()])];
      onChange(all.length > 0 ? all : undefined, topic);
    },
  };

  function onSquare(square: string) {
    if (schema.type !== "array") onChange(square);
    else if (chosen.includes(square)) onChange(chosen.filter((each) => each !== square));
    else onChange([...chosen, square]);
  }

  return (
    <div className="stack schema-squares">
      <TypedField {...props} {...(takesZones && schema.type === "array" && withoutZones)} />
      {takesZones && (
        <fieldset className="row schema-suggestions">
          <legend className="visually-hidden">Zones</legend>
          {zones.map((zone) => (
            <Chip key={zone} aria-pressed={chosen.includes(zone)} onClick={() => onSquare(zone)}>
              {humanize(zone)}
            </Chip>
          ))}
        </fieldset>
      )}
      <Board
        label="Pick on the board"
        facts={facts}
        marks={markSquares({ selected })}
        interaction={{ onSquare }}
      />
    </div>
  );
}
