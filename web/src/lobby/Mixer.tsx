import { Dices, Plus, VenetianMask } from "lucide-react";
import type { Ref } from "react";
import { toast } from "sonner";
import { findPieceType, useCatalogue } from "../api/catalogue";
import { usePreview } from "../api/query";
import type { ActivePreset, FullSetup, Guide, Problem } from "../api/types";
import { openLayer, useOpening } from "../app/navigation";
import { Legend } from "../board/Legend";
import { DeckEntry } from "../decks/DeckEntry";
import { cardAtFault, DECK_LAYER, dealInWords, withCards } from "../decks/deck";
import { usePieceGuides } from "../inspect/guides";
import { GuideList } from "../inspect/UnfamiliarPieces";
import { FairnessButton } from "../lab/FairnessButton";
import { DrawerEntry } from "../profiles/DrawerEntry";
import { editProfile, isAboutProfile, ProfilePicker } from "../profiles/ProfilePicker";
import { DrawerLink } from "../rules/DrawerLink";
import { HouseRuleCards } from "../rules/HouseRuleCards";
import { ruleAtFault } from "../rules/house";
import { RuleChips } from "../rules/RuleChips";
import { RulesDrawer } from "../rules/RulesDrawer";
import { RulesInWords } from "../rules/RulesInWords";
import { ShareButton } from "../share/ShareButton";
import { PublishButton } from "../shelf/PublishButton";
import { isEqual } from "../storage/json";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Problems } from "../ui/Problems";
import { UndoButtons } from "../ui/undo";
import { listInWords } from "../ui/words";
import { PLAIN, useDraft } from "./draft";
import { LayoutPicker } from "./LayoutPicker";
import { Naming } from "./Naming";
import { Replaced } from "./Replaced";
import { StartGame } from "./StartGame";
import { Thumbnail } from "./Thumbnail";
import "./mixer.css";

const MOST_NAMED = 4;

/** The others are shown beside the profile or the house rule that they are about. */
function isGeneral(problem: Problem): boolean {
  return !isAboutProfile(problem) && ruleAtFault(problem) === undefined;
}

function guidesTitle(guides: Guide[]): string {
  const names = [...new Set(guides.map(({ type }) => type.name))];
  if (names.length > MOST_NAMED) return `How the ${names.length} pieces move`;
  return `How ${listInWords(names)} ${names.length > 1 ? "move" : "moves"}`;
}

export function Mixer({ ref }: { ref: Ref<HTMLElement> }) {
  const catalogue = useCatalogue();
  const { layouts } = catalogue;
  const mixer = useDraft();
  const { setup: draft, choose: onChange } = mixer;
  const [drawer, openDrawer] = useOpening("rules");
  const { answer: preview, current, error } = usePreview(draft);
  // A game waits for its preview, so that the warnings are seen and a position drawn by lot is the
  // one that is shown. Where no preview is to be had, the server still checks the game itself.
  const playable = current ? (preview?.setup ?? null) : error ? draft : null;
  const hasFairies = preview?.facts?.pieces.some(
    ({ type }) => !findPieceType(catalogue, type).orthodox,
  );
  // Typing a name must not ask again.
  const guided =
    preview?.setup && (hasFairies || draft.pieces)
      ? { ...preview.setup, name: undefined, description: undefined }
      : null;
  const guides = usePieceGuides(guided).answer ?? [];

  const layout =
    typeof draft.layout === "string" ? layouts.find(({ id }) => id === draft.layout) : draft.layout;
  const faulty = draft.rules?.find((_, at) => preview?.errors.some((e) => ruleAtFault(e) === at));
  const setPresets = (presets: ActivePreset[]) => onChange({ ...draft, presets });

  function applyFix(fixed: Partial<FullSetup>, description: string, closeLab: () => void) {
    onChange({ ...PLAIN, ...fixed });
    const action = { label: "Undo", onClick: () => onChange({ ...PLAIN, ...draft }) };
    toast(`Applied: ${description}`, { action, duration: 12_000 });
    closeLab();
  }
  return (
    <section ref={ref} className="mixer" tabIndex={-1} aria-labelledby="mixer-title">
      <div className="mixer-head row spread">
        <h2 id="mixer-title">Mix your own</h2>
        <div className="row">
          <Button
            variant="ghost"
            size="small"
            disabled={isEqual(draft, PLAIN)}
            onClick={() => mixer.adopt(PLAIN)}
          >
            Start afresh
          </Button>
          <UndoButtons undo={mixer.undo} redo={mixer.redo} />
        </div>
      </div>
      <div className="mixer-steps">
        <div className="mixer-step stack">
          <h3>Set the board</h3>
          <LayoutPicker
            draft={draft}
            position={(current && preview?.position) || undefined}
            onPick={mixer.pick}
            onChange={onChange}
          />
        </div>
        <div className="mixer-step stack">
          <div className="row spread">
            <h3>Bend the rules</h3>
            <Button icon={Plus} onClick={() => openDrawer()}>
              Add rules
            </Button>
          </div>
          <RuleChips
            presets={draft.presets}
            suggested={layout?.suggestedPresets ?? []}
            onChange={setPresets}
          />
          <HouseRuleCards
            setup={draft}
            preview={preview}
            onChange={(rules) => onChange({ rules })}
          />
          <DeckEntry setup={draft} {...{ preview, onChange }} />
        </div>
        <ProfilePicker {...{ draft, preview, onChange }} />
        {preview?.rules && (
          <div className="mixer-words stack">
            <h3 className="eyebrow">In plain words</h3>
            <RulesInWords words={preview.rules.words} />
            {guides.length > 0 && (
              <details className="mixer-guides" open={guides.length <= 2}>
                <summary>{guidesTitle(guides)}</summary>
                <GuideList guides={guides} />
              </details>
            )}
          </div>
        )}
      </div>
      <div className="mixer-preview stack" aria-busy={!current}>
        {preview?.facts && (
          <Thumbnail
            label="Preview of the board"
            facts={preview.facts}
            display={preview.position?.display}
          />
        )}
        {preview?.facts && <Legend facts={preview.facts} />}
        {typeof preview?.setup?.seed === "number" && (
          <Button
            icon={Dices}
            onClick={() => onChange({ ...draft, seed: Math.floor(Math.random() * 2 ** 31) })}
          >
            Shuffle
          </Button>
        )}
      </div>
      <div className="mixer-step mixer-start stack">
        <div className="row spread">
          <h3>Play it</h3>
          <div className="row">
            <FairnessButton setup={playable} place="the mixer" onFix={applyFix} />
            <ShareButton
              variant="ghost"
              kind="setup"
              content={playable ?? draft}
              disabled={!playable}
            >
              Share this setup
            </ShareButton>
          </div>
        </div>
        <Naming draft={draft} onChange={onChange}>
          {catalogue.hosting.shelf && <PublishButton disabled={!playable} />}
        </Naming>
        {error && <Notice tone="error">{error.message}</Notice>}
        <Problems
          errors={preview?.errors.filter(
            (each) => isGeneral(each) && cardAtFault(each) === undefined,
          )}
          warnings={preview?.warnings.filter(isGeneral)}
        />
        {faulty && <Notice tone="warning">Mend or remove “{faulty.name}” to play.</Notice>}
        {preview?.errors.some((each) => cardAtFault(each) !== undefined) && (
          <Notice tone="warning">Mend the deck to play.</Notice>
        )}
        <StartGame setup={playable} />
      </div>
      <Replaced {...mixer} />
      {drawer && (
        <RulesDrawer
          presets={draft.presets}
          house={{
            ...{ setup: draft, preview, onChange },
            onDeck: (deck) => onChange({ deck: withCards(draft.deck, deck.cards) }),
            async onVariant(variant) {
              if (await mixer.adopt(variant)) drawer.close();
            },
          }}
          problem={preview?.errors.find((each) => ruleAtFault(each) === undefined)?.message}
          onChange={setPresets}
          onClose={drawer.close}
        >
          <DrawerEntry profile={draft.profile} onOpen={() => editProfile(draft.profile)} />
          <DrawerLink
            icon={VenetianMask}
            title="Deal secret rules"
            text={
              draft.deck
                ? dealInWords(draft.deck)
                : "Make a deck. Each side draws a rule that only it knows."
            }
            onOpen={() => openLayer(DECK_LAYER, null)}
          />
        </RulesDrawer>
      )}
    </section>
  );
}
