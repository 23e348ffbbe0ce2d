import type { Library, Named } from "../library/library";
import { isAlike, isRecord } from "../storage/json";
import { Kept } from "../storage/kept";
import type { TextStore } from "../storage/local";
import { advance, firstStep, isSteps, nearest, type Steps } from "../ui/steps";

/** What an editor edits. A draft is plain JSON, and may hold what is not valid yet. */
export interface Format<Value extends Named, Draft extends Named> {
  library: Library<Value>;
  /** With null, the draft of a new one. */
  toDraft: (value: Value | null) => Draft;
  /** Drafts that give the same value count as the same work. */
  toValue: (draft: Draft) => Value;
}

/** What a draft was loaded from, or last saved as. */
interface Origin<Value> {
  value: Value | null;
  /** What `toValue` gave at that moment. */
  written: Value;
  entryId?: string;
}

/** A step names its origin by index, so that undoing a load also undoes what Save would update. */
type Step<Draft> = { draft: Draft; origin: number };

/** All that was done in an editor since it was opened. */
export interface Sitting<Value, Draft> {
  /** The id of the opening that shows it. */
  id: string;
  subject: Value | null;
  steps: Steps<Step<Draft>>;
  origins: Origin<Value>[];
}

/** The sittings of one editor that were neither finished nor discarded. */
export class Desk<Value extends Named, Draft extends Named> {
  readonly sittings: Kept<Sitting<Value, Draft>[]>;

  constructor(
    name: string,
    private readonly format: Format<Value, Draft>,
    store?: TextStore,
  ) {
    this.sittings = new Kept(
      {
        key: `houserules:drafts:v1:${name}`,
        restore: (stored) => (Array.isArray(stored) ? stored.filter(this.isSitting) : []),
        abridge: (all) => all.map((sitting) => ({ ...sitting, steps: nearest(sitting.steps) })),
      },
      store,
    );
  }

  /** The sitting of this opening, or an unsaved one on the same subject, or else a new one. */
  take(id: string, subject: Value | null): Sitting<Value, Draft> {
    const all = this.sittings.read();
    const isOnSubject = (sitting: Sitting<Value, Draft>) =>
      [sitting.subject, this.originOf(sitting)?.value].some((each) => isAlike(each, subject));
    const found =
      all.find((sitting) => sitting.id === id) ??
      all.find((sitting) => this.isChanged(sitting) && isOnSubject(sitting));
    if (found) return found;
    const { draft, origin } = this.begin(subject);
    return { id, subject, steps: firstStep({ draft, origin: 0 }), origins: [origin] };
  }

  /** Keeps a sitting in place of the one with that id. Others stay only if they hold changes. */
  put(sitting: Sitting<Value, Draft>, replacedId = sitting.id) {
    this.sittings.change(() => [sitting, ...this.unsavedBeside(replacedId)]);
  }

  drop(id: string) {
    this.sittings.change((all) => all.filter((sitting) => sitting.id !== id));
  }

  unsavedBeside(id: string): Sitting<Value, Draft>[] {
    return this.sittings.read().filter((sitting) => sitting.id !== id && this.isChanged(sitting));
  }

  originOf({ steps, origins }: Sitting<Value, Draft>): Origin<Value> | undefined {
    return origins[steps.value.origin];
  }

  isChanged(sitting: Sitting<Value, Draft>): boolean {
    const written = this.format.toValue(sitting.steps.value.draft);
    return !isAlike(written, this.originOf(sitting)?.written);
  }

  withLoaded(sitting: Sitting<Value, Draft>, value: Value | null, entryId?: string, given?: Draft) {
    const { draft, origin } = this.begin(value, entryId, given);
    const steps = advance(sitting.steps, { draft, origin: sitting.origins.length });
    return { ...sitting, steps, origins: [...sitting.origins, origin] };
  }

  /** The draft takes the name that it was saved under. */
  withSaved(sitting: Sitting<Value, Draft>, value: Value, entryId: string) {
    const step = sitting.steps.value;
    const draft = { ...step.draft, name: value.name };
    const origin = { value, written: this.format.toValue(draft), entryId };
    return {
      ...sitting,
      steps: { ...sitting.steps, value: { ...step, draft }, topic: undefined },
      origins: sitting.origins.with(step.origin, origin),
    };
  }

  private begin(value: Value | null, entryId?: string, draft = this.format.toDraft(value)) {
    const { library, toValue } = this.format;
    const origin = {
      value,
      written: toValue(draft),
      entryId: entryId ?? library.holding(value)?.id,
    };
    return { draft, origin };
  }

  private readonly isSitting = (stored: unknown): stored is Sitting<Value, Draft> => {
    const isStep = (step: unknown): step is Step<Draft> => isRecord(step) && isRecord(step.draft);
    return isRecord(stored) && Array.isArray(stored.origins) && isSteps(stored.steps, isStep);
  };
}
