import { findPieceType, useCatalogue } from "../../api/catalogue";
import type { Catalogue } from "../../api/types";
import { PieceImage } from "../../board/PieceImage";
import { TypedField } from "../../schema-form/inputs";
import { resolve } from "../../schema-form/schema";
import { Chip } from "../../ui/Chip";
import { capitalize } from "../../ui/words";
import { usePieceTypes } from "../PieceChoice";
import { type Blank, isSpelledOut, meant } from "./parts";
import { siteAt, useSheet } from "./sheet";

/** Whether the blank holds a plain number or plain types, which need no page of their own. */
export function isPlain({ pieceTypes }: Catalogue, blank: Blank): boolean {
  const value = meant(blank);
  if (blank.sort === "number") return !isSpelledOut(value);
  const isType = (each: unknown) => pieceTypes.some(({ id }) => id === each);
  return blank.sort === "types" && [value ?? []].flat().every(isType);
}

/** The pieces that have a name at the blank's place. */
export function NamedPieces({ blank, onPick }: { blank: Blank; onPick: (role: string) => void }) {
  return siteAt(useSheet(), blank.path).names.map(({ role, text }) => (
    <Chip key={role} aria-pressed={role === meant(blank)} onClick={() => onPick(role)}>
      {capitalize(text)}
    </Chip>
  ));
}

export function NumberInput({ blank }: { blank: Blank }) {
  const { minimum, maximum } = resolve(blank.schema, blank.root);
  return (
    <TypedField
      schema={{ type: "number", nullable: false, minimum, maximum }}
      root={blank.root}
      label={blank.label}
      optional={!blank.isRequired}
      value={meant(blank)}
      error={undefined}
      onChange={blank.set}
    />
  );
}

/** The game's types of piece, of which any number can be chosen. */
export function PieceTypes({ blank }: { blank: Blank }) {
  const catalogue = useCatalogue();
  const chosen = [meant(blank) ?? []].flat().map(String);
  const offered = usePieceTypes(chosen);
  const others = catalogue.pieceTypes.filter(({ id }) => !offered.includes(id));
  const takesOne = resolve(blank.schema, blank.root).type === "string";
  function toggle(id: string) {
    if (takesOne) return blank.set(id);
    const next = chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id];
    blank.set(next.length > 1 ? next : next[0]);
  }
  return (
    <>
      {offered.map((id) => {
        const { name } = findPieceType(catalogue, id);
        return (
          <Chip
            key={id}
            className="piece-chip"
            title={name}
            aria-label={name}
            aria-pressed={chosen.includes(id)}
            onClick={() => toggle(id)}
          >
            <PieceImage type={id} color="white" />
          </Chip>
        );
      })}
      <select
        className="control piece-others"
        aria-label="Another type of piece"
        value=""
        onChange={({ target }) => toggle(target.value)}
      >
        <option value="">Another type of piece…</option>
        {others.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </>
  );
}
