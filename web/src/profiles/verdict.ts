import { useState } from "react";
import { useCatalogue } from "../api/catalogue";
import type { Catalogue, Problem, ProfileReport } from "../api/types";
import { problemWith } from "../schema-form/problems";
import { isAlike } from "../storage/json";
import { type Bench, useReport } from "./bench";
import { type Draft, definitionsOf, isInstance, type Row, writeProfile } from "./draft";
import { asProfile, type Profile } from "./profile";

/** What the server says of one row, or of the profile as a whole. */
export interface Remarks {
  words?: string;
  errors: Problem[];
  warnings: Problem[];
}

export interface Verdict {
  /** The canonical profile, once the draft as it now stands is known to be sound. */
  profile: Profile | null;
  /** The draft without the rows that cannot be played, to show on a board. */
  playable: Profile;
  general: Remarks;
  of: (row: Row) => Remarks;
  faultyRows: Row[];
  failure: Error | undefined;
}

const NO_REMARKS: Remarks = { errors: [], warnings: [] };

export function kindOf(row: Pick<Row, "kind">, { modifierKinds }: Catalogue) {
  return modifierKinds.find(({ id }) => id === row.kind);
}

export function valueProblem(row: Row, catalogue: Catalogue): string | undefined {
  const kind = kindOf(row, catalogue);
  return kind && problemWith(kind.schema, row.value);
}

/** Hands each problem to the row that its path leads to. What is left is under the key null. */
function sortRemarks(report: ProfileReport, draft: Draft): Map<string | null, Remarks> {
  const remarks = new Map<string | null, Remarks>();
  const definitions = definitionsOf(draft);
  const placed = new Set<Problem>();
  // Each is shown at its place, which it need not name.
  const faults = report.errors.map((error) => ({
    ...error,
    message: error.plain ?? error.message,
  }));
  for (const list of ["perType", "perInstance"] as const) {
    const listed = draft.rows.filter(
      ({ target }) => isInstance(target) === (list === "perInstance"),
    );
    for (const [index, { key, definition }] of listed.entries()) {
      const defined = definitions.findIndex((each) => isAlike(each, definition));
      const isHere = ({ path: [top, place] = [] }: Problem) =>
        (top === list && place === index) || (top === "customModifiers" && place === defined);
      const [errors, warnings] = [faults.filter(isHere), report.warnings.filter(isHere)];
      for (const problem of [...errors, ...warnings]) placed.add(problem);
      remarks.set(key, { words: report.entries?.[list][index], errors, warnings });
    }
  }
  const rest = (problems: Problem[]) => problems.filter((problem) => !placed.has(problem));
  return remarks.set(null, { errors: rest(faults), warnings: rest(report.warnings) });
}

/** Has the draft judged as it is edited. Remarks stay until new ones arrive. */
export function useVerdict(draft: Draft, bench: Bench): Verdict {
  const catalogue = useCatalogue();
  // A half-typed value is left out, so that the other rows keep their words and warnings.
  const rows = draft.rows.filter((row) => !valueProblem(row, catalogue));
  const name = draft.name.trim();
  const sent = { ...draft, name: name || "Unnamed", rows };
  const { answer, current, error } = useReport(bench, writeProfile(sent));

  const [held, setHeld] = useState(() => ({
    text: "",
    remarks: new Map<string | null, Remarks>(),
  }));
  if (current && answer) {
    const remarks = sortRemarks(answer, sent);
    const text = JSON.stringify([...remarks]);
    if (text !== held.text) setHeld({ text, remarks });
  }
  const of = (row: Row) => held.remarks.get(row.key) ?? NO_REMARKS;

  const fitRows = rows.filter((row) => of(row).errors.length === 0);
  const isWhole = name !== "" && rows.length === draft.rows.length;
  return {
    profile: isWhole && current && answer?.errors.length === 0 ? asProfile(answer.profile) : null,
    playable: writeProfile({
      ...draft,
      name: "Preview",
      description: "",
      rows: fitRows,
      spare: [],
    }),
    general: held.remarks.get(null) ?? NO_REMARKS,
    of,
    faultyRows: draft.rows.filter((row) => !fitRows.includes(row)),
    failure: error,
  };
}
