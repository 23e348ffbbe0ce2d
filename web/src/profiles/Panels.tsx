import { MousePointerClick } from "lucide-react";
import { findPieceType, useCatalogue } from "../api/catalogue";
import type { FullSetup } from "../api/types";
import { PieceImage } from "../board/PieceImage";
import { Button } from "../ui/Button";
import { Select } from "../ui/Field";
import { Notice } from "../ui/Notice";
import { Segmented } from "../ui/Toggles";
import type { Choice } from "./choice";
import { ANY_LAYOUT, type Draft, isInstance } from "./draft";
import { RowList, type RowListProps, SIDES } from "./RowList";

export function TypePanel({ choice, ...list }: RowListProps & { choice: Choice }) {
  const catalogue = useCatalogue();
  const { type, choose } = choice;
  const offered = new Set([...list.pieces.map((piece) => piece.type), type.pieceType]);
  return (
    <div className="stack">
      <div className="type-chooser">
        <fieldset className="type-tray" aria-label="Piece type">
          {catalogue.pieceTypes
            .filter(({ id }) => offered.has(id))
            .map(({ id }) => (
              <button
                key={id}
                type="button"
                aria-label={findPieceType(catalogue, id).name}
                title={findPieceType(catalogue, id).name}
                aria-pressed={id === type.pieceType}
                onClick={() => choose({ ...type, pieceType: id })}
              >
                <PieceImage type={id} color={type.color === "black" ? "black" : "white"} />
              </button>
            ))}
        </fieldset>
        <Segmented
          label="Whose pieces"
          hideLabel
          choices={SIDES}
          value={type.color}
          onChange={(color) => choose({ ...type, color })}
        />
      </div>
      <RowList {...list} rows={list.rows.filter(({ target }) => !isInstance(target))} />
    </div>
  );
}

interface InstancePanelProps extends RowListProps {
  choice: Choice;
  layoutId: string | null;
  layoutSeed: number | null;
  /** The game that the profile is meant for. */
  played: FullSetup;
  onLayout: (layout: Pick<Draft, "layoutId" | "layoutSeed">) => void;
}

export function InstancePanel(props: InstancePanelProps) {
  const { choice, layoutId, layoutSeed, played, onLayout, ...list } = props;
  const { layouts } = useCatalogue();
  const rows = list.rows.filter(({ target }) => isInstance(target));
  const registered = layouts.find(({ id }) => id === played.layout && played.fen === null);
  const choices = [
    ...layouts.map(({ id, name }) => ({ value: id, label: name })),
    { value: ANY_LAYOUT, label: "Whichever the game has" },
  ];
  const index = choices.findIndex(({ value }) => value === layoutId);
  const another = layouts.find(({ id }) => id === layoutId && id !== played.layout);

  function chooseLayout(chosen: string) {
    const layout = layouts.find(({ id }) => id === chosen);
    const draw = layout === registered ? played.seed : null;
    onLayout({ layoutId: chosen, layoutSeed: layout?.shuffled ? (draw ?? 0) : null });
  }

  return (
    <div className="stack">
      <Select
        label="Layout"
        choices={choices.map(({ label }, value) => ({ value, label }))}
        value={index}
        onChange={(chosen) => chooseLayout(choices[chosen]?.value ?? ANY_LAYOUT)}
      />
      {layoutId === null ? (
        <div className="library-empty stack">
          <p className="quiet">
            An entry here follows the one piece that starts on a square. Choose the layout first.
          </p>
          <Button onClick={() => chooseLayout(registered?.id ?? ANY_LAYOUT)}>
            Use {registered?.name ?? "this board"}
          </Button>
        </div>
      ) : (
        <>
          {layoutSeed === null ? (
            another && <Notice>These entries count only in a game of {another.name}.</Notice>
          ) : (
            <Notice>
              These entries count only in one starting position, which the profile brings along.
            </Notice>
          )}
          {!choice.target && (
            <p className="instance-prompt">
              <MousePointerClick aria-hidden /> Now choose a piece on the board.
            </p>
          )}
          {(choice.target || rows.length > 0) && <RowList {...list} rows={rows} />}
        </>
      )}
    </div>
  );
}
