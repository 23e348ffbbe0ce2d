import { Blocks } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCatalogue } from "../api/catalogue";
import type { ActivePreset, Deck, FullSetup, SearchHit, SetupPreview } from "../api/types";
import { useWording } from "../api/wording";
import { PLAIN } from "../lobby/draft";
import { Finder, HitRow, keyOf } from "../recipes/Finder";
import { choiceOf, presetOf, savedOf, variantOf } from "../recipes/search";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { reportFailure } from "../ui/failure";
import { useLatest } from "../ui/latest";
import { Notice } from "../ui/Notice";
import { plural } from "../ui/words";
import { DrawerLink } from "./DrawerLink";
import { HouseRuleCards } from "./HouseRuleCards";
import type { RuleSet } from "./house";
import { PresetCard } from "./PresetCard";
import { PresetList } from "./PresetList";
import { openBlocks, openRecipe } from "./RuleEditors";
import { useJoining } from "./switching";
import "./rules.css";

/** A game whose house rules can be changed too. It needs `RuleEditors` somewhere on the page. */
interface House {
  setup: FullSetup;
  preview: SetupPreview | undefined;
  onChange: (set: RuleSet) => void;
  /** Takes a variant with a board of its own. Without it, none is offered. */
  onVariant?: (setup: FullSetup) => void;
  /** Takes a variant's deck. Without it, no variant that has one is offered. */
  onDeck?: (deck: Deck) => void;
}

interface RulesDrawerProps {
  presets: ActivePreset[];
  /** Without it, the drawer has presets alone. */
  house?: House;
  /** Why the server will not have this choice. */
  problem: string | undefined;
  /** The buttons at its foot. By default, one that closes it. */
  actions?: ReactNode;
  onChange: (presets: ActivePreset[]) => void;
  onClose: () => void;
  /** Entries that stand above the presets. */
  children?: ReactNode;
}

/** A game's house rules and every preset in the server's catalogue, with the search for more. */
export function RulesDrawer(props: RulesDrawerProps) {
  const { presets, house, problem, actions, onChange, onClose, children } = props;
  const catalogue = useCatalogue();
  const inWords = useWording();
  const setup = house?.setup ?? PLAIN;
  const latest = useLatest(house);
  const join = useJoining(setup, (set) => latest.current?.onChange(set));

  // The search starts afresh when a house rule has been added, so that the rule is in sight.
  const count = setup.rules?.length ?? 0;
  const [typed, setTyped] = useState({ text: "", count });
  if (typed.count !== count) setTyped({ text: "", count });
  const setText = (text: string) => setTyped({ text, count });

  async function add(hit: SearchHit) {
    if (hit.kind === "recipe") return openRecipe(choiceOf(hit));
    const variant = hit.kind === "variant" ? (await variantOf(hit)).setup : undefined;
    if (variant && hit.ownBoard) return latest.current?.onVariant?.(variant);
    if (!(await join(variant ? { rules: [], ...variant } : await savedOf(hit, setup)))) return;
    if (variant?.deck) latest.current?.onDeck?.(variant.deck);
    setText("");
  }

  function show(hit: SearchHit) {
    const entry = hit.kind === "preset" && catalogue.presets.find(({ id }) => id === hit.id);
    if (entry) {
      return (
        <PresetCard key={keyOf(hit)} {...{ entry, presets, onChange }} asked={presetOf(hit)} />
      );
    }
    const hasDeck = hit.kind === "variant" && catalogue.decks.some(({ id }) => id === hit.id);
    const isOfUse = house && (!hit.ownBoard || house.onVariant) && (!hasDeck || house.onDeck);
    const pick = () => add(hit).catch(reportFailure);
    return isOfUse && <HitRow key={keyOf(hit)} hit={hit} onPick={pick} />;
  }

  const footer = (
    <>
      {problem && <Notice tone="error">{inWords(problem)}</Notice>}
      <span className="rules-count quiet">{plural(presets.length + count, "rule")} on</span>
      {actions ?? (
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Rules" shape="drawer" footer={footer} onClose={onClose}>
      <div className="rules-drawer stack">
        <Finder
          key={count}
          {...{ setup, show }}
          text={typed.text}
          onText={setText}
          buildsFor={house?.setup}
        />
        {typed.text.trim() === "" && (
          <>
            {house && (
              <HouseRuleCards {...house} onChange={(rules) => house.onChange({ presets, rules })} />
            )}
            {house && (
              <DrawerLink
                icon={Blocks}
                title="Build a house rule"
                text="Snap blocks together into a rule of your own."
                onOpen={() => openBlocks(null)}
              />
            )}
            {children}
            <PresetList {...{ presets, onChange }} />
          </>
        )}
      </div>
    </Dialog>
  );
}
