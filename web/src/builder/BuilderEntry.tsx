import { Blocks } from "lucide-react";
import { lazy, Suspense } from "react";
import { useOpening } from "../app/navigation";
import { useDraft } from "../lobby/draft";
import { Button } from "../ui/Button";
import { type CustomModifier, modifierLibrary } from "./library";
import { withModifier } from "./showcase";
import "./entry.css";

const ModifierBuilder = lazy(() => import("./ModifierBuilder"));

/** The lobby's way into the editor, and where a link to a custom modifier arrives. */
export function BuilderEntry({ onUsed }: { onUsed: () => void }) {
  const { setup, choose } = useDraft();
  const [opening, open] = useOpening<CustomModifier | null>(modifierLibrary.noun);
  return (
    <section className="builder-entry card" aria-labelledby="builder-entry-title">
      <div className="stack">
        <h2 id="builder-entry-title">Invent an ability</h2>
        <p>
          A queen that heals when she kills? A pawn that rises again? Snap blocks together, give
          them to a piece and play it at once. No code.
        </p>
        <Button variant="primary" icon={Blocks} onClick={() => open(null)}>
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
      {opening && (
        <Suspense>
          <ModifierBuilder
            opening={opening}
            setup={setup}
            onUse={(built, earlier) => {
              choose(withModifier(setup, built, earlier));
              onUsed();
            }}
          />
        </Suspense>
      )}
    </section>
  );
}
