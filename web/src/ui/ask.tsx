import { useSyncExternalStore } from "react";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Question {
  title: string;
  text?: string;
  /** The label of the button that answers yes. Without it there is nothing to agree to. */
  confirm?: string;
  cancel?: string;
  danger?: boolean;
  /** A further button that leaves the question open, such as "Download". */
  aside?: { label: string; run: () => void };
}

let open: (Question & { answer: (yes: boolean) => void }) | null = null;
const listeners = new Set<() => void>();

function show(question: typeof open) {
  open = question;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Asks in a dialog, and resolves to whether the visitor agreed. */
export function ask(question: Question): Promise<boolean> {
  open?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      show(null);
      resolve(yes);
    };
    show({ ...question, answer });
  });
}

/** Shows what `ask` asks. Mounted once. */
export function Questions() {
  const question = useSyncExternalStore(subscribe, () => open);
  if (!question) return null;
  const { title, text, confirm, cancel, danger, aside, answer } = question;
  const buttons = (
    <>
      <Button variant="ghost" onClick={() => answer(false)}>
        {cancel ?? "Cancel"}
      </Button>
      {aside && <Button onClick={aside.run}>{aside.label}</Button>}
      {confirm && (
        <Button variant={danger ? "danger" : "primary"} onClick={() => answer(true)}>
          {confirm}
        </Button>
      )}
    </>
  );
  return <Dialog title={title} description={text} footer={buttons} onClose={() => answer(false)} />;
}

/** Whether an editor's work may be thrown away, which is asked only if it has changes. */
export async function mayDiscard(hasChanges: boolean): Promise<boolean> {
  const title = "Discard your changes?";
  return !hasChanges || ask({ title, confirm: "Discard", cancel: "Keep editing", danger: true });
}
