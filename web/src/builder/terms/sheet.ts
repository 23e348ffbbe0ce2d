import { createContext, useContext } from "react";
import type { BlankReading, Problem, TermEntry } from "../../api/types";
import type { SchemaFormProps } from "../../schema-form/SchemaForm";
import { isAlike } from "../../storage/json";
import { type Path, startsWith, type Vocabulary } from "./parts";

/** All that the fields of one block share. Its paths begin at the block. */
export interface Sheet extends Vocabulary {
  terms: TermEntry[];
  blanks: BlankReading[];
  problems: Problem[];
  formats: SchemaFormProps["formats"];
  /** Shows the blank at that path in place of the fields. */
  open: (path: Path) => void;
  /** Goes back to the fields that hold that blank. */
  leave: (path: Path) => void;
}

export const SheetContext = createContext<Sheet | null>(null);

export function useSheet(): Sheet {
  const sheet = useContext(SheetContext);
  if (!sheet) throw new Error("useSheet needs a SheetContext above it");
  return sheet;
}

export function readingAt(blanks: BlankReading[], path: Path): BlankReading | undefined {
  return blanks.find((blank) => isAlike(blank.path, path));
}

/** What can be spoken of in a blank. One that the server has not seen is as the one around it. */
export function siteAt({ blanks }: Sheet, path: Path): Pick<BlankReading, "names" | "has"> {
  return blanks.findLast((blank) => startsWith(path, blank.path)) ?? { names: [], has: [] };
}

export function problemsWithin({ problems }: Sheet, path: Path): Problem[] {
  return problems.filter((problem) => startsWith(problem.path ?? [], path));
}
