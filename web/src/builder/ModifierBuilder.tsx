import { findPieceType, useCatalogue } from "../api/catalogue";
import type { FullSetup, Narration } from "../api/types";
import type { Opening } from "../app/navigation";
import { useWork } from "../editing/work";
import { Builder } from "./Builder";
import { type CustomModifier, isCustomModifier } from "./library";
import { PieceChoice } from "./PieceChoice";
import { Preview, Sketch } from "./Preview";
import { useReading } from "./reading";
import { type Built, holderIn, presetsFor, withModifier } from "./showcase";
import { MODIFIER } from "./subject";
import { Trial } from "./Trial";

export interface ModifierBuilderProps {
  opening: Opening<CustomModifier | null>;
  /** The game that the modifier is meant for, in which its blocks are judged and tried. */
  setup: FullSetup;
  /** The piece that it is meant for. By default, the one that has it in the game. */
  pieceType?: string;
  /**
   * `earlier` is what the modifier was when it was opened or last saved: the one that it is meant
   * to replace, if the game has that.
   */
  onUse: (built: Built, earlier: CustomModifier | null) => void;
  onSaved?: (saved: CustomModifier, earlier: CustomModifier | null) => void;
}

export default function ModifierBuilder(props: ModifierBuilderProps) {
  const { opening, setup, onUse, onSaved } = props;
  const catalogue = useCatalogue();
  const work = useWork(opening, MODIFIER.format);
  const { draft, set } = work;
  const { id } = draft.kept;
  const pieceType =
    draft.pieceType ??
    props.pieceType ??
    holderIn(setup, id) ??
    setup.pieces?.at(-1)?.id ??
    "knight";
  const written = MODIFIER.format.toValue(draft);
  // The name and the description are not sent, so that typing them asks nothing.
  const reading = useReading<Narration>(draft.tree, {
    route: "modifiers/narrate",
    query: {
      modifier: { id, name: "Draft", primitives: written.primitives },
      pieceType,
      setup: { ...setup, presets: presetsFor(draft, setup.presets, []) },
    },
    blocksIn: ({ modifier }) => modifier?.primitives,
  });
  const { answer } = reading;
  const needed = answer?.presets ?? [];
  const modifier = { ...written, primitives: reading.blocks ?? written.primitives };
  const presets = presetsFor(draft, setup.presets, needed);
  const built = { modifier, pieceType, presets, isPieceChosen: draft.pieceType !== undefined };
  const templates = catalogue.templates.flatMap(({ modifier: value, text, pieceType }) =>
    isCustomModifier(value) ? { value, text, pieceType } : [],
  );
  const holder = findPieceType(catalogue, answer?.preview?.pieceType ?? pieceType).name;
  const pieceChoice = (
    <PieceChoice
      value={pieceType}
      onChange={(pieceType) => set({ ...draft, pieceType }, "showcase")}
    />
  );
  return (
    <Builder
      {...{ opening, work, reading, templates, onSaved }}
      subject={MODIFIER}
      value={modifier}
      onUse={() => onUse(built, work.original)}
      trial={(close) => (
        <Trial
          name={modifier.name}
          startsInFight
          setup={withModifier({ ...setup, profile: null }, built)}
          onPresets={(presets) => set({ ...draft, rules: { presets, needed } }, "showcase")}
          onClose={close}
        >
          <p className="quiet">You play both sides, and both have the modifier.</p>
          {pieceChoice}
        </Trial>
      )}
    >
      {pieceChoice}
      <Preview
        value={modifier}
        answer={answer}
        idleFor={holder.toLowerCase()}
        board={answer?.preview ? <Sketch preview={answer.preview} /> : null}
      />
    </Builder>
  );
}
