import { Blocks, Plus } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useCatalogue } from "../api/catalogue";
import { type CustomModifier, isCustomModifier, modifierLibrary } from "../builder/library";
import { useShelf } from "../library/saving";
import { isAlike } from "../storage/json";
import { Button } from "../ui/Button";
import { customPower, type Power } from "./draft";
import { Narrated } from "./Narrated";

interface KindCatalogueProps {
  /** Who gets the modifier, in words. Until that is settled, nothing can be added. */
  receiver: string | undefined;
  /** The custom modifiers that the profile holds already. */
  definitions: CustomModifier[];
  onAdd: (power: Power) => void;
  onBuild: () => void;
}

/** Everything that a piece can be given: the server's kinds, and custom modifiers. */
export function KindCatalogue({ receiver, definitions, onAdd, onBuild }: KindCatalogueProps) {
  const catalogue = useCatalogue();
  const saved = useShelf(modifierLibrary).entries.map(({ value }) => value);
  const templates = catalogue.templates.map(({ modifier }) => modifier).filter(isCustomModifier);
  const listed = [...saved, ...templates];
  const own = [...definitions.filter((each) => !listed.some((m) => isAlike(m, each))), ...saved];

  const id = useId();
  const card = (name: string, help: ReactNode, power: Power, index: number) => (
    <li key={index} className="kind-card">
      <button
        type="button"
        aria-label={`Add ${name}`}
        aria-describedby={`${id}-${power.kind}-${index}`}
        disabled={!receiver}
        onClick={() => onAdd(power)}
      >
        {name}
        <Plus aria-hidden />
      </button>
      <p id={`${id}-${power.kind}-${index}`}>{help}</p>
    </li>
  );
  const customCard = (modifier: CustomModifier, index: number) => {
    // Only a template's description is sure to be about the blocks that it has.
    const help = index < own.length ? <Narrated modifier={modifier} /> : modifier.description;
    return card(modifier.name, help, customPower(modifier), index);
  };
  return (
    <section className="kind-catalogue" aria-label="Catalogue">
      <p className="kind-receiver" aria-live="polite">
        {receiver ? (
          <>
            Give <strong>{receiver}</strong>…
          </>
        ) : (
          "First choose a piece."
        )}
      </p>
      <div className="kind-groups">
        <ul aria-label="Kinds of modifier">
          {catalogue.modifierKinds.map(({ id, label, help, example }, index) =>
            card(label, help, { kind: id, value: example }, index),
          )}
        </ul>
        <h3 className="eyebrow">Custom modifiers</h3>
        <ul aria-label="Custom modifiers">
          <li>
            <Button size="small" icon={Blocks} disabled={!receiver} onClick={onBuild}>
              Build your own
            </Button>
          </li>
          {[...own, ...templates].map(customCard)}
        </ul>
      </div>
    </section>
  );
}
