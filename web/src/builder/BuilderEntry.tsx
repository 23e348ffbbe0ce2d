import { Blocks } from "lucide-react";
import { lazy, Suspense, useEffect, useState } from "react";
import { post } from "../api/http";
import type { FullSetup, Narration } from "../api/types";
import { navigate } from "../app/navigation";
import { readShared } from "../share/links";
import { ask } from "../ui/ask";
import { Button } from "../ui/Button";
import { messageOf } from "../ui/failure";
import { sentence } from "../ui/words";
import { type CustomModifier, isCustomModifier, modifierLibrary } from "./library";
import "./entry.css";

const ModifierBuilder = lazy(() => import("./ModifierBuilder"));

/** The modifier in the page's address, which then forgets it. Throws, in words, for a bad one. */
async function takeLinkedModifier(): Promise<CustomModifier | null> {
  const query = new URLSearchParams(location.search);
  const rest = [...query].filter(([name]) => !name.startsWith("customModifier"));
  if (rest.length === query.size) return null;
  navigate(rest.length > 0 ? `/?${new URLSearchParams(rest)}` : "/", { replace: true });
  const linked = await readShared("customModifier", query, (id) => modifierLibrary.find(id)?.value);
  const { modifier, errors } = await post<Narration>("modifiers/narrate", {
    modifier: linked ?? {},
  });
  if (isCustomModifier(modifier)) return modifier;
  const reasons = errors.map(({ message }) => sentence(message)).join(" ");
  throw new Error(`The modifier in this link cannot be opened here. ${reasons}`);
}

/** The lobby's way into the editor, and where a link to a custom modifier arrives. */
export function BuilderEntry({ onMix }: { onMix: (setup: FullSetup) => void }) {
  const [editing, setEditing] = useState<{ initial?: CustomModifier } | null>(null);
  useEffect(() => {
    takeLinkedModifier().then(
      (initial) => initial && setEditing({ initial }),
      (error) =>
        ask({ title: "This link cannot be used", text: messageOf(error), cancel: "Close" }),
    );
  }, []);
  return (
    <section className="builder-entry card" aria-labelledby="builder-entry-title">
      <div className="stack">
        <h2 id="builder-entry-title">Invent an ability</h2>
        <p>
          A queen that heals when she kills? A pawn that rises again? Snap blocks together, give
          them to a piece and play it at once. No code.
        </p>
        <Button variant="primary" icon={Blocks} onClick={() => setEditing({})}>
          Build a modifier
        </Button>
      </div>
      <div className="entry-art" aria-hidden>
        <span data-category="trigger">
          When it captures
          <span data-category="instant">it regains 1 HP</span>
          <span data-category="standing">it can also move like a knight</span>
        </span>
      </div>
      {editing && (
        <Suspense>
          <ModifierBuilder
            initial={editing.initial}
            onSave={(_, setup) => {
              setEditing(null);
              onMix(setup);
            }}
            onClose={() => setEditing(null)}
          />
        </Suspense>
      )}
    </section>
  );
}
