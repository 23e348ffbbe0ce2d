import { lazy, Suspense, useState } from "react";
import { useCatalogue } from "../api/catalogue";
import { usePreview } from "../api/query";
import type { Piece, Setup } from "../api/types";
import type { CustomModifier } from "../builder/library";
import { Tabs } from "../ui/Tabs";
import { CopyPaste } from "./CopyPaste";
import { targetInWords, useChoice } from "./choice";
import {
  customPower,
  type Draft,
  definitionsOf,
  isInstance,
  newRow,
  type Power,
  type Row,
  withDefinition,
  withRow,
} from "./draft";
import { KindCatalogue } from "./KindCatalogue";
import { InstancePanel, TypePanel } from "./Panels";
import { ProfileBoard } from "./ProfileBoard";
import { ProfileShelf } from "./ProfileShelf";
import type { Profile } from "./profile";
import type { PresetsProps } from "./Remarks";
import type { Verdict } from "./verdict";

const ModifierBuilder = lazy(() => import("../builder/ModifierBuilder"));

interface WorkbenchProps extends PresetsProps {
  draft: Draft;
  verdict: Verdict;
  /** What the board shows, whose layout is the profile's own if it has one. */
  setup: Setup;
  played: Setup["layout"];
  onChange: (draft: Draft, topic?: string) => void;
  onLoad: (profile: Profile | null) => Promise<boolean>;
}

/** The editor's three columns: the catalogue, the board, and the panels. */
export function Workbench(props: WorkbenchProps) {
  const { draft, verdict, setup, played, presets, onPresets, onChange, onLoad } = props;
  const catalogue = useCatalogue();
  const preview = usePreview({ ...setup, profile: verdict.playable }).answer;
  const facts = preview?.facts ?? { files: 8, ranks: 8, pieces: [] };
  const choice = useChoice(facts.pieces);
  const [atLibrary, setAtLibrary] = useState(false);
  const [openKey, setOpenKey] = useState<number>();
  const [building, setBuilding] = useState<{ initial?: CustomModifier }>();

  const awaitsLayout = choice.scope === "perInstance" && draft.layoutId === null;
  const target = awaitsLayout ? undefined : choice.target;

  function open(row: Row | undefined) {
    setOpenKey(row?.key);
    setAtLibrary(false);
    if (row) choice.choose(row.target);
  }

  function add(power: Power) {
    if (!target) return;
    const row = newRow(power, target);
    onChange({ ...draft, rows: [...draft.rows, row] });
    open(row);
  }

  function clickPiece(piece: Piece) {
    setOpenKey(undefined);
    choice.click(piece);
  }

  async function load(profile: Profile | null) {
    if (!(await onLoad(profile))) return;
    const isByInstance = profile?.perType.length === 0 && profile.perInstance.length > 0;
    choice.setScope(isByInstance ? "perInstance" : "perType");
    setAtLibrary(false);
  }

  const list = {
    ...{ verdict, presets, onPresets, openKey, choice },
    rows: draft.rows,
    pieces: facts.pieces,
    onOpen: open,
    onChange(row: Row) {
      onChange(withRow(draft, row), `row ${row.key}`);
      choice.choose(row.target);
    },
    onRemove: (row: Row) => onChange({ ...draft, rows: draft.rows.filter((each) => each !== row) }),
    onEditDefinition: (initial: CustomModifier) => setBuilding({ initial }),
  };
  const instances = draft.rows.filter((row) => isInstance(row.target)).length;
  const counted = (title: string, count: number) => (count > 0 ? `${title} (${count})` : title);
  const tabs = [
    {
      id: "perType",
      title: counted("Per type", draft.rows.length - instances),
      content: <TypePanel {...list} />,
    },
    {
      id: "perInstance",
      title: counted("Per instance", instances),
      content: (
        <InstancePanel
          {...list}
          layoutId={draft.layoutId}
          played={played}
          onLayout={(layoutId) => onChange({ ...draft, layoutId })}
        />
      ),
    },
    { id: "library", title: "Library", content: <ProfileShelf onLoad={load} /> },
  ];
  return (
    <>
      <KindCatalogue
        receiver={target && targetInWords(choice, catalogue)}
        definitions={definitionsOf(draft)}
        onAdd={add}
        onBuild={() => setBuilding({})}
      />
      <ProfileBoard
        {...{ facts, setup, choice }}
        display={preview?.position?.display}
        profile={verdict.playable}
        onPiece={clickPiece}
      >
        <CopyPaste draft={draft} target={target} onPaste={onChange} />
      </ProfileBoard>
      <Tabs
        label="Entries and library"
        tabs={tabs}
        value={atLibrary ? "library" : choice.scope}
        onChange={(id) => {
          setAtLibrary(id === "library");
          if (id === "perType" || id === "perInstance") choice.setScope(id);
        }}
      />
      {building && (
        <Suspense>
          <ModifierBuilder
            initial={building.initial}
            onSave={(built) => {
              if (building.initial) onChange(withDefinition(draft, building.initial, built));
              else add(customPower(built));
              setBuilding(undefined);
            }}
            onClose={() => setBuilding(undefined)}
          />
        </Suspense>
      )}
    </>
  );
}
