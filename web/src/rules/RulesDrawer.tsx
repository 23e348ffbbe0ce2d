import { type ReactNode, useState } from "react";
import { useCatalogue } from "../api/catalogue";
import type { ActivePreset } from "../api/types";
import { useWording } from "../api/wording";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { TextField } from "../ui/Field";
import { Notice } from "../ui/Notice";
import { humanize, plural } from "../ui/words";
import { PresetCard } from "./PresetCard";
import "./rules.css";

interface RulesDrawerProps {
  presets: ActivePreset[];
  /** Why the server will not have this choice. */
  problem: string | undefined;
  /** The buttons at its foot. By default, one that closes it. */
  actions?: ReactNode;
  onChange: (presets: ActivePreset[]) => void;
  onClose: () => void;
  /** Entries that stand above the presets. */
  children?: ReactNode;
}

/** Every preset in the server's catalogue, to search and switch. */
export function RulesDrawer(props: RulesDrawerProps) {
  const { presets, problem, actions, onChange, onClose, children } = props;
  const catalogue = useCatalogue();
  const inWords = useWording();
  const [search, setSearch] = useState("");

  const terms = search.toLowerCase().split(/\s+/);
  const found = catalogue.presets.filter(({ id, name, description, category }) => {
    const text = `${id} ${name} ${description} ${category}`.toLowerCase();
    return terms.every((term) => text.includes(term));
  });
  const categories = [...new Set(found.map((entry) => entry.category))];

  const footer = (
    <>
      {problem && <Notice tone="error">{inWords(problem)}</Notice>}
      <span className="rules-count quiet">{plural(presets.length, "rule")} on</span>
      {actions ?? (
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Rules" shape="drawer" footer={footer} onClose={onClose}>
      <div className="rules-search">
        <TextField
          label="Search the rules"
          hideLabel
          type="search"
          placeholder={`Search ${plural(catalogue.presets.length, "rule")}`}
          value={search}
          onChange={setSearch}
        />
      </div>
      {children}
      {categories.map((category) => (
        <section key={category} className="rules-category">
          <h3 className="eyebrow">{humanize(category)}</h3>
          <ul>
            {found
              .filter((entry) => entry.category === category)
              .map((entry) => (
                <PresetCard key={entry.id} entry={entry} presets={presets} onChange={onChange} />
              ))}
          </ul>
        </section>
      ))}
      {found.length === 0 && <p className="quiet">No rule matches “{search}”.</p>}
    </Dialog>
  );
}
