import { ChevronDown } from "lucide-react";
import { useState } from "react";
import { useCatalogue } from "../../api/catalogue";
import type { TermEntry } from "../../api/types";
import { Button } from "../../ui/Button";
import { focusSoon } from "../workbench";
import { Parts, Strays } from "./Parts";
import {
  type Blank,
  fits,
  isSpelledOut,
  partsIn,
  partsOf,
  switchedTo,
  termIn,
  withMember,
} from "./parts";
import { isPlain, NamedPieces, NumberInput, PieceTypes } from "./ShortForms";
import { siteAt, useSheet } from "./sheet";

/** The inside of one blank: its term's parameters, and the other terms that could fill it. */
export function TermEditor({ blank, onDone }: { blank: Blank; onDone?: () => void }) {
  const sheet = useSheet();
  const { sort, path } = blank;
  const [isChoosing, setChoosing] = useState(false);
  const found = termIn(sheet, blank);
  const shown = sheet.terms.find(({ id }) => id === found?.entry.id);
  const isSimple = isPlain(useCatalogue(), blank);
  const hasForm = found && shown && !isSimple;
  const { names, has } = siteAt(sheet, path);
  // Above a term that names pieces in its own blanks, they would look like one of those.
  const isUsual = !hasForm || isChoosing || shown.id === sort;
  const isOfPieces = fits("pieces", sort) && names.length > 0 && isUsual;
  // The terms of the blank's own sort come before those that only stand in for it.
  const choices = sheet.terms
    .filter((each) => each.isOffered && fits(each.sort, sort))
    .filter(({ needs }) => needs.every((need) => has.includes(need)))
    .toSorted((a, b) => Number(b.sort === sort) - Number(a.sort === sort));

  function pick(picked: TermEntry) {
    if (picked !== shown || !isSpelledOut(blank.value)) blank.set(switchedTo(sheet, blank, picked));
    setChoosing(false);
    const isWhole = partsOf(picked.params, picked.start, path, blank.set).length === 0;
    if (isWhole && onDone) onDone();
    else focusSoon(".term-trail", ".term-kind");
  }

  function name(role: string) {
    blank.set(role);
    onDone?.();
  }

  return (
    <>
      {isOfPieces && (
        <fieldset className="term-choices">
          <legend className="visually-hidden">One piece</legend>
          <NamedPieces blank={blank} onPick={name} />
        </fieldset>
      )}
      {isSimple && (
        <div className="term-choices">
          {sort === "number" ? <NumberInput blank={blank} /> : <PieceTypes blank={blank} />}
        </div>
      )}
      {hasForm && choices.some((each) => each !== shown) && (
        <Button
          className="term-kind"
          size="small"
          aria-expanded={isChoosing}
          onClick={() => setChoosing(!isChoosing)}
        >
          {shown.label} <span className="quiet">or something else</span>
          <ChevronDown aria-hidden />
        </Button>
      )}
      {hasForm && !isChoosing ? (
        <>
          <Parts key={shown.id} parts={partsIn(sheet, blank)} />
          <Strays
            schema={shown.params}
            record={withMember(found.term, "type", undefined)}
            onChange={(params) => blank.set({ type: shown.id, ...params })}
          />
        </>
      ) : (
        <TermChoices choices={choices} chosen={hasForm ? shown : undefined} onPick={pick} />
      )}
    </>
  );
}

interface TermChoicesProps {
  choices: TermEntry[];
  chosen: TermEntry | undefined;
  onPick: (entry: TermEntry) => void;
}

function TermChoices({ choices, chosen, onPick }: TermChoicesProps) {
  return (
    <ul className="term-menu" aria-label="What can go here">
      {choices.map((entry) => (
        <li key={entry.id}>
          <button
            type="button"
            aria-label={entry.label}
            aria-describedby={`term-${entry.id}`}
            aria-current={entry === chosen}
            onClick={() => onPick(entry)}
          >
            <strong>{entry.label}</strong> <span id={`term-${entry.id}`}>{entry.help}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
