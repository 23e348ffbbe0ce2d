import { ChevronRight, Plus, X } from "lucide-react";
import { useId } from "react";
import { useCatalogue } from "../../api/catalogue";
import { resolve } from "../../schema-form/schema";
import { IconButton } from "../../ui/Button";
import { Chip } from "../../ui/Chip";
import { describeProblem } from "../wording";
import { type Blank, itemOf, itemsIn, meant, trailTo, unsetLabel } from "./parts";
import { isPlain, NamedPieces, NumberInput, PieceTypes } from "./ShortForms";
import { problemsWithin, readingAt, siteAt, useSheet } from "./sheet";

/** A blank among its fellows: what is simple is chosen right here, and any other term opens. */
export function BlankField({ blank }: { blank: Blank }) {
  const sheet = useSheet();
  const id = useId();
  const { path, label } = blank;
  const value = meant(blank);
  // That a blank is still empty is plain to see.
  const problems = value === undefined ? [] : problemsWithin(sheet, path);
  // A fault that lies deeper only marks the way to itself.
  const own = problems.find((each) => trailTo(sheet, [blank], each.path ?? []).length === 1);
  const isNamed = siteAt(sheet, path).names.some(({ role }) => role === value);
  const isInPlace = isPlain(useCatalogue(), blank) || isNamed;
  const reading = readingAt(sheet.blanks, path);
  const written = reading?.isOutOfPlace ? "Choose" : "Not finished";
  const unfilled =
    blank.value === undefined && !reading?.isOutOfPlace ? unsetLabel(blank) : written;
  const words = reading?.text ?? (reading || value === undefined ? unfilled : "…");
  const hint = resolve(blank.schema, blank.root).description;
  const opener = {
    "data-opens": path.join(" "),
    "aria-describedby": own && `${id}-fault`,
    onClick: () => sheet.open(path),
  };
  return (
    <fieldset className="term-blank" data-sort={blank.sort} data-faulty={problems.length > 0}>
      <legend className="field-label" title={hint}>
        {label}
      </legend>
      {isInPlace ? (
        <div className="term-choices">
          {isNamed && <NamedPieces blank={blank} onPick={blank.set} />}
          {blank.sort === "number" && <NumberInput blank={blank} />}
          {blank.sort === "types" && <PieceTypes blank={blank} />}
          <Chip className="term-other" aria-label={`${label}: other`} {...opener}>
            Other
            <ChevronRight aria-hidden />
          </Chip>
        </div>
      ) : (
        <button
          type="button"
          className="term-words"
          aria-label={`${label}: ${words}`}
          data-empty={words === unfilled}
          {...opener}
        >
          <span>{words}</span>
          <ChevronRight aria-hidden />
        </button>
      )}
      {own && (
        <p id={`${id}-fault`} className="field-error">
          {describeProblem(own)}
        </p>
      )}
    </fieldset>
  );
}

export function BlankList({ list }: { list: Blank }) {
  const { open } = useSheet();
  const items = itemsIn(list).map((_, index) => itemOf(list, index));
  const next = itemOf(list, items.length);
  const { maxItems = Infinity } = resolve(list.schema, list.root);
  return (
    <div className="term-list">
      {items.map((item) => (
        <div key={item.label} className="part">
          <BlankField blank={item} />
          <IconButton
            size="small"
            icon={X}
            label={`Remove “${item.label}”`}
            onClick={() => item.set(undefined)}
          />
        </div>
      ))}
      {items.length < maxItems && (
        <Chip data-opens={next.path.join(" ")} onClick={() => open(next.path)}>
          <Plus aria-hidden />
          Add another
        </Chip>
      )}
    </div>
  );
}
