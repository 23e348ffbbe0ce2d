import { Blocks, ChevronDown, CircleAlert, Trash2, TriangleAlert } from "lucide-react";
import { useEffect, useRef } from "react";
import { findPieceType, useCatalogue } from "../api/catalogue";
import type { Problem } from "../api/types";
import { PieceImage } from "../board/PieceImage";
import type { CustomModifier } from "../builder/library";
import { pieceName } from "../inspect/wording";
import { SchemaForm } from "../schema-form/SchemaForm";
import { Button, IconButton } from "../ui/Button";
import { Select } from "../ui/Field";
import type { Resident } from "./bench";
import { isInstance, type Row } from "./draft";
import { Narrated } from "./Narrated";
import { type PresetsProps, Reasons, Remarks } from "./Remarks";
import { kindOf, type Verdict, valueProblem } from "./verdict";

export const SIDES = [
  { value: "white", label: "White" },
  { value: "black", label: "Black" },
  { value: "both", label: "Both" },
] as const;

export interface RowListProps extends PresetsProps {
  rows: Row[];
  verdict: Verdict;
  pieces: Resident[];
  openKey: string | undefined;
  onOpen: (row: Row | undefined) => void;
  onChange: (row: Row) => void;
  onRemove: (row: Row) => void;
  onEditDefinition: (definition: CustomModifier) => void;
}

/** The entries of one panel. The open one shows its form. */
export function RowList({ rows, ...props }: RowListProps) {
  if (rows.length === 0) {
    return (
      <p className="library-empty quiet">
        Nothing yet. Choose a piece, and give it a modifier from the catalogue.
      </p>
    );
  }
  return (
    <ul className="entry-rows" aria-label="Entries">
      {rows.map((row) => (
        <EntryRow key={row.key} row={row} {...props} />
      ))}
    </ul>
  );
}

type EntryRowProps = Omit<RowListProps, "rows"> & { row: Row };

function EntryRow(props: EntryRowProps) {
  const { row, verdict, pieces, presets, onPresets, onOpen, onRemove } = props;
  const catalogue = useCatalogue();
  const { target } = row;
  const { words, errors, warnings } = verdict.of(row);
  const isOpen = row.key === props.openKey;
  const problem = valueProblem(row, catalogue);

  const element = useRef<HTMLLIElement>(null);
  // The open row stays in view, also when it grows by a remark.
  useEffect(() => {
    const shown = element.current;
    if (!isOpen || !shown) return;
    const observer = new ResizeObserver(() => shown.scrollIntoView({ block: "nearest" }));
    observer.observe(shown);
    return () => observer.disconnect();
  }, [isOpen]);

  const who = isInstance(target)
    ? `Piece from ${target.square}`
    : `${findPieceType(catalogue, target.pieceType).name} (${target.color})`;
  const label = row.definition?.name ?? kindOf(row, catalogue)?.label ?? row.kind;
  const title = words ?? `${who}: ${label}`;
  const wearer = isInstance(target)
    ? pieces.find(({ home }) => home === target.square)
    : { type: target.pieceType, color: target.color };
  const aboutThis = (warning: Problem) => ({
    ...warning,
    message: warning.message.replace(`“${title}”`, "This"),
  });
  const isFaulty = verdict.faultyRows.includes(row);
  return (
    <li ref={element} className="entry-row" data-open={isOpen} data-faulty={isFaulty}>
      <div className="entry-head">
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => onOpen(isOpen ? undefined : row)}
        >
          <span className="entry-wearer" data-color={wearer?.color}>
            {wearer && (
              <PieceImage type={wearer.type} color={wearer.color === "black" ? "black" : "white"} />
            )}
          </span>
          <span className="entry-title">{title}</span>
          {isFaulty && <CircleAlert className="entry-error" aria-hidden />}
          {!isFaulty && warnings.length > 0 && (
            <TriangleAlert className="entry-warning" role="img" aria-label="Has a warning" />
          )}
          <ChevronDown className="entry-chevron" aria-hidden />
        </button>
        <IconButton
          size="small"
          icon={Trash2}
          label={`Remove ${title}`}
          onClick={() => onRemove(row)}
        />
      </div>
      {(isOpen || isFaulty || warnings.length > 0) && (
        <div className="entry-body stack">
          {isOpen && <EntryForm {...props} />}
          {!isOpen && problem && <p className="field-error">{problem}</p>}
          {!isOpen && <Reasons warnings={warnings.map(aboutThis)} />}
          <Remarks
            {...{ errors, presets, onPresets }}
            warnings={isOpen ? warnings.map(aboutThis) : []}
          />
        </div>
      )}
    </li>
  );
}

function EntryForm({ row, pieces, onChange, onEditDefinition }: EntryRowProps) {
  const catalogue = useCatalogue();
  const { target, definition } = row;
  const kind = kindOf(row, catalogue);
  return (
    <>
      {!kind && !definition && (
        <Select
          label="Modifier"
          choices={catalogue.modifierKinds.map(({ id, label }) => ({ value: id, label }))}
          value={row.kind}
          onChange={(chosen) => onChange({ ...row, kind: chosen })}
        />
      )}
      {kind && (
        <SchemaForm
          label={kind.label}
          schema={kind.schema}
          value={row.value}
          onChange={(value) => onChange({ ...row, value })}
        />
      )}
      {definition && (
        <div className="entry-definition">
          <p className="quiet">
            <Narrated modifier={definition} />
          </p>
          <Button size="small" icon={Blocks} onClick={() => onEditDefinition(definition)}>
            Edit blocks
          </Button>
        </div>
      )}
      {isInstance(target) ? (
        <Select
          label="Piece"
          choices={pieces.flatMap((piece) =>
            piece.home
              ? { value: piece.home, label: `${pieceName(piece, catalogue)} on ${piece.square}` }
              : [],
          )}
          value={target.square}
          onChange={(square) => onChange({ ...row, target: { square } })}
        />
      ) : (
        <div className="entry-target">
          <Select
            label="Piece"
            choices={catalogue.pieceTypes.map(({ id, name }) => ({ value: id, label: name }))}
            value={target.pieceType}
            onChange={(pieceType) => onChange({ ...row, target: { ...target, pieceType } })}
          />
          <Select
            label="Side"
            choices={SIDES}
            value={target.color}
            onChange={(color) => onChange({ ...row, target: { ...target, color } })}
          />
        </div>
      )}
    </>
  );
}
