import { Plus } from "lucide-react";
import { useState } from "react";
import useSWRImmutable from "swr/immutable";
import { useCatalogue } from "../api/catalogue";
import { get } from "../api/http";
import type { Deck, HouseRule, ReadyMadeGame, SearchHit } from "../api/types";
import { useOpening } from "../app/navigation";
import { LazyRuleBuilder } from "../builder/LazyRuleBuilder";
import { type HouseRule as Draft, isHouseRule } from "../builder/rules";
import { variantPath } from "../lobby/games";
import { Finder, HitRow, keyOf } from "../recipes/Finder";
import { type RecipeChoice, RecipeDialog } from "../recipes/RecipeDialog";
import { choiceOf, savedOf } from "../recipes/search";
import { mayRemove } from "../rules/HouseRuleCards";
import { type Addition, asNewcomer, originOf } from "../rules/house";
import { useSwapping } from "../rules/switching";
import { isEqual } from "../storage/json";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { skipRestOfDoubleClick } from "../ui/double-click";
import { reportFailure } from "../ui/failure";
import { useLatest } from "../ui/latest";
import { Segmented } from "../ui/Toggles";
import { plural } from "../ui/words";
import { Cards } from "./Cards";
import type { DeckProps } from "./DeckEntry";
import { asCard, withCards, withoutCard } from "./deck";

const HOLDERS = [
  { value: "both", label: "Both sides" },
  { value: "white", label: "White" },
  { value: "black", label: "Black" },
] as const;

/** The library's games that have a deck. */
function useReadyMade(): ReadyMadeGame[] {
  const paths = useCatalogue().decks.map(({ id }) => variantPath(id));
  const fetchAll = () => Promise.all(paths.map((path) => get<ReadyMadeGame>(path)));
  return useSWRImmutable({ paths }, fetchAll).data ?? [];
}

/** Makes the mixer's deck from recipes, saved rules, blocks and ready-made cards. */
export default function DeckEditor(props: DeckProps & { onClose: () => void }) {
  const { setup, preview, onChange, onClose } = props;
  const { deck } = setup;
  const cards = deck?.cards ?? [];
  const readyMade = useReadyMade();
  const [text, setText] = useState("");
  // An empty deck is not in the setup, and so cannot keep its holder.
  const [holder, setHolder] = useState<Deck["scope"]>(deck?.scope ?? "both");
  const scope = deck?.scope ?? holder;
  const latest = useLatest({ deck, scope });
  const [recipe, openRecipe] = useOpening<RecipeChoice>("recipe of a card");
  const [blocks, openBlocks] = useOpening<Draft | null>("card");

  // Cards are never dealt together, so each is judged by itself.
  const alone = { ...setup, rules: [], deck: undefined };
  const swapIn = useSwapping(alone);

  async function add({ rules, presets, replaced }: Addition): Promise<boolean> {
    const set = await swapIn({ rules: [], presets });
    if (!set) return false;
    const { deck, scope } = latest.current;
    onChange({ presets: set.presets, deck: { ...withCards(deck, rules, replaced), scope } });
    setText("");
    return true;
  }

  const addNew = (addition: Addition) => add({ ...addition, rules: addition.rules.map(asCard) });

  function build(card: HouseRule | null) {
    const named = card && asNewcomer(card, { ...alone, rules: cards });
    openBlocks(isHouseRule(named) ? named : null);
  }

  async function edit(card: HouseRule) {
    const origin = await originOf(card, alone);
    if (origin) openRecipe({ ...origin, scope: "both", replaced: card.id });
    else if (isHouseRule(card)) openBlocks(card);
  }

  const holds = (held: HouseRule[], card: HouseRule) =>
    held.some((each) => isEqual({ ...each, id: card.id }, card));
  async function remove(card: HouseRule) {
    skipRestOfDoubleClick();
    const isReadyMade = readyMade.some((game) => holds(game.setup.deck?.cards ?? [], card));
    if (!isReadyMade && !(await mayRemove(card, alone))) return;
    const { deck } = latest.current;
    if (deck) onChange({ deck: withoutCard(deck, card.id) });
  }

  async function pick(hit: SearchHit) {
    if (hit.kind === "recipe") openRecipe({ ...choiceOf(hit), scope: "both" });
    else await addNew(await savedOf(hit, alone));
  }

  const footer = (
    <>
      <span className="rules-count quiet" role="status">
        {plural(cards.length, "card")}
      </span>
      <Button variant="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog
      title="Secret rules"
      description="Each card is a house rule. It binds whoever is dealt it, and the other side learns which it was when the game ends."
      shape="drawer"
      footer={footer}
      onClose={onClose}
    >
      <div className="rules-drawer stack">
        <Finder
          {...{ text, setup: alone, buildsFor: alone }}
          onText={setText}
          onBuild={build}
          show={(hit) =>
            ["recipe", "saved"].includes(hit.kind) && (
              <HitRow key={keyOf(hit)} hit={hit} onPick={() => pick(hit).catch(reportFailure)} />
            )
          }
        />
        <Segmented
          label="Who is dealt a card"
          choices={HOLDERS}
          value={scope}
          onChange={(next) => {
            setHolder(next);
            if (deck) onChange({ deck: { ...deck, scope: next } });
          }}
        />
        <div className="row">
          <Button size="small" icon={Plus} onClick={() => build(null)}>
            Build a card
          </Button>
          {readyMade.map(({ id, name, setup: game }) => {
            const rules = game.deck?.cards.filter((card) => !holds(cards, card)) ?? [];
            return (
              rules.length > 0 && (
                <Button
                  key={id}
                  size="small"
                  icon={Plus}
                  onClick={() => add({ rules, presets: [] })}
                >
                  Add {plural(rules.length, "card")} of {name}
                </Button>
              )
            );
          })}
        </div>
        <Cards {...{ cards, preview }} onEdit={edit} onRemove={remove} />
      </div>
      {recipe && (
        <RecipeDialog
          opening={recipe}
          setup={alone}
          isCard
          useLabel={recipe.subject.replaced ? "Change the card" : "Add the card"}
          onUse={addNew}
          onBlocks={(rule) => {
            const card = asCard(rule);
            const { replaced } = recipe.subject;
            if (replaced && isHouseRule(card)) openBlocks({ ...card, id: replaced });
            else build(card);
          }}
        />
      )}
      {blocks && (
        <LazyRuleBuilder
          opening={blocks}
          setup={alone}
          isCard
          onUse={(card, { presets }, replaced) => add({ rules: [card], presets, replaced })}
        />
      )}
    </Dialog>
  );
}
