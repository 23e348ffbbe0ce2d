import { type ComponentProps, useSyncExternalStore } from "react";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Question {
  title: string;
  text?: string;
  cancel?: string;
  /** A further button that leaves the question open, such as "Download". */
  aside?: { label: string; run: () => void };
}

interface Answer<Value> {
  label: string;
  variant: ComponentProps<typeof Button>["variant"];
  value: Value;
}

let open: (Question & { answers: Answer<() => void>[]; dismiss: () => void }) | null = null;
const listeners = new Set<() => void>();

function show(question: typeof open) {
  open = question;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Cancels the question that is open, if one is. */
export function dismissQuestion() {
  open?.dismiss();
}

/** Asks in a dialog, and resolves to the value of the answer, or to null if it is cancelled. */
export function choose<Value>(question: Question & { answers: Answer<Value>[] }) {
  dismissQuestion();
  return new Promise<Value | null>((resolve) => {
    const giving = (value: Value | null) => () => {
      show(null);
      resolve(value);
    };
    const answers = question.answers.map((answer) => ({ ...answer, value: giving(answer.value) }));
    show({ ...question, answers, dismiss: giving(null) });
  });
}

/**
 * Resolves to whether the visitor agreed. `confirm` is the label of the button that answers yes,
 * and without it there is nothing to agree to.
 */
export async function ask(question: Question & { confirm?: string; danger?: boolean }) {
  const { confirm: label, danger } = question;
  const variant = danger ? "danger" : "primary";
  const answer = await choose({
    ...question,
    answers: label ? [{ label, variant, value: true }] : [],
  });
  return answer === true;
}

/** Shows what is asked. Mounted once. */
export function Questions() {
  const question = useSyncExternalStore(subscribe, () => open);
  if (!question) return null;
  const { title, text, cancel, aside, answers, dismiss } = question;
  const buttons = (
    <>
      <Button variant="ghost" onClick={dismiss}>
        {cancel ?? "Cancel"}
      </Button>
      {aside && <Button onClick={aside.run}>{aside.label}</Button>}
      {answers.map(({ label, variant, value }) => (
        <Button key={label} variant={variant} onClick={value}>
          {label}
        </Button>
      ))}
    </>
  );
  return <Dialog title={title} description={text} footer={buttons} onClose={dismiss} />;
}
