import { Component, type ReactNode } from "react";
import { Button } from "../ui/Button";
import { messageOf } from "../ui/failure";

/** A whole screen that says why there is nothing else to show. */
export function Trouble(props: { title: string; text: string; children?: ReactNode }) {
  return (
    <main className="trouble stack">
      <h1>{props.title}</h1>
      <p role="alert">{props.text}</p>
      {props.children}
    </main>
  );
}

/** Catches a failure to draw, such as an editor that could not be loaded. */
export class TroubleBoundary extends Component<{ children: ReactNode }, { text?: string }> {
  state: { text?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { text: messageOf(error) };
  }

  render() {
    if (this.state.text === undefined) return this.props.children;
    return (
      <Trouble title="The page stumbled" text={`Your games are safe. ${this.state.text}`}>
        <Button variant="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </Trouble>
    );
  }
}
