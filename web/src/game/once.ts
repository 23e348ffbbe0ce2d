import type { MouseEvent } from "react";

/**
 * As a container's `onClickCapture`, makes a double click on its buttons count once. The second
 * click is dropped wherever it lands, since the first may have put something else in that place.
 */
export function dropSecondClick({ detail }: MouseEvent) {
  // A key or a screen reader clicks with a count of 0.
  if (detail === 0) return;
  const drop = (next: globalThis.MouseEvent) => {
    if (next.detail !== detail + 1) return;
    next.preventDefault();
    next.stopPropagation();
  };
  window.addEventListener("click", drop, { capture: true, once: true });
}
