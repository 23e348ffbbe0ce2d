import { useEffect, useEffectEvent, useRef } from "react";

/**
 * Hears keys pressed with Ctrl or Cmd, and names them in lower case. It listens only while no
 * dialog covers the element with the returned ref, and leaves a text field its own shortcuts.
 */
export function useShortcuts(onShortcut: (key: string, event: KeyboardEvent) => void) {
  const element = useRef<HTMLDivElement>(null);
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey)) return;
    const inFront = [...document.querySelectorAll("[role=dialog]")].at(-1) ?? document;
    const isTyping = document.activeElement?.matches("textarea, input:not([type])");
    if (!isTyping && inFront.contains(element.current)) onShortcut(event.key.toLowerCase(), event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
  return element;
}
