import { type RefObject, useRef } from "react";

/** For a handler that waits for the server: the player may have changed things meanwhile. */
export function useLatest<Value>(value: Value): Readonly<RefObject<Value>> {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
