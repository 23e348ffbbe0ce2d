import { Dices, Plus } from "lucide-react";
import { type Ref, useState } from "react";
import { useCatalogue } from "../api/catalogue";
import { usePreview } from "../api/query";
import type { ActivePreset, FullSetup } from "../api/types";
import { FairnessButton } from "../lab/FairnessButton";
import { DrawerEntry } from "../profiles/DrawerEntry";
import { editProfile, isAboutProfile, ProfilePicker } from "../profiles/ProfilePicker";
import { RuleChips } from "../rules/RuleChips";
import { RulesDrawer } from "../rules/RulesDrawer";
import { RulesInWords } from "../rules/RulesInWords";
import { ShareButton } from "../share/ShareButton";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Problems } from "../ui/Problems";
import { LayoutPicker } from "./LayoutPicker";
import { StartGame } from "./StartGame";
import { Thumbnail } from "./Thumbnail";
import "./mixer.css";

interface MixerProps {
  ref: Ref<HTMLElement>;
  draft: FullSetup;
  onChange: (draft: FullSetup) => void;
}

export function Mixer({ ref, draft, onChange }: MixerProps) {
  const { layouts } = useCatalogue();
  const [drawerOpen, setDrawerOpen] = useState(false);
  const { answer: preview, current, error } = usePreview(draft);
  // As the server wrote it, so that a position drawn by lot is the one in the preview. Nobody has
  // to wait for that, though: the server checks a setup again when it makes the room.
  const playable = current ? (preview?.setup ?? null) : draft;

  const layout =
    typeof draft.layout === "string" ? layouts.find(({ id }) => id === draft.layout) : draft.layout;
  const setPresets = (presets: ActivePreset[]) => onChange({ ...draft, presets });
  return (
    <section ref={ref} className="mixer" tabIndex={-1} aria-labelledby="mixer-title">
      <h2 id="mixer-title">Mix your own</h2>
      <div className="mixer-steps">
        <div className="mixer-step stack">
          <h3>Set the board</h3>
          <LayoutPicker draft={draft} fen={preview?.position?.fen} onChange={onChange} />
        </div>
        <div className="mixer-step stack">
          <div className="row spread">
            <h3>Bend the rules</h3>
            <Button icon={Plus} onClick={() => setDrawerOpen(true)}>
              Add rules
            </Button>
          </div>
          <RuleChips
            presets={draft.presets}
            suggested={layout?.suggestedPresets ?? []}
            onChange={setPresets}
          />
          {error && <Notice tone="error">{error.message}</Notice>}
          <Problems
            errors={preview?.errors.filter((problem) => !isAboutProfile(problem))}
            warnings={preview?.warnings.filter((problem) => !isAboutProfile(problem))}
          />
        </div>
        <ProfilePicker {...{ draft, preview, onChange }} />
        {preview?.rules && (
          <div className="mixer-words stack">
            <h3 className="eyebrow">In plain words</h3>
            <RulesInWords words={preview.rules.words} />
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
            <FairnessButton setup={playable} />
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
        <StartGame setup={playable} />
      </div>
      {drawerOpen && (
        <RulesDrawer
          presets={draft.presets}
          problem={preview?.errors[0]?.message}
          onChange={setPresets}
          onClose={() => setDrawerOpen(false)}
        >
          <DrawerEntry profile={draft.profile} onOpen={() => editProfile(draft.profile)} />
        </RulesDrawer>
      )}
    </section>
  );
}
