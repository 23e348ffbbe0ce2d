import { type MouseEvent, useSyncExternalStore } from "react";

function subscribe(listener: () => void) {
  window.addEventListener("popstate", listener);
  return () => window.removeEventListener("popstate", listener);
}

/** The query string, which alone says what the page shows. */
export function useSearch(): string {
  return useSyncExternalStore(subscribe, () => location.search);
}

export function navigate(address: string, { replace = false } = {}) {
  if (replace) {
    history.replaceState(null, "", address);
  } else {
    history.pushState(null, "", address);
    window.scrollTo(0, 0);
  }
  window.dispatchEvent(new PopStateEvent("popstate"));
}

/** The code in what somebody typed or pasted, be it the code alone or the whole link. */
export function readRoomCode(text: string): string {
  const code = text.match(/[?&]room=([^&#]*)/)?.[1] ?? text;
  return code.toUpperCase().replace(/[\s-]/g, "");
}

export function roomAddress(roomCode: string): string {
  return `/?${new URLSearchParams({ room: roomCode })}`;
}

/** The props of a link that is followed without loading the page again. */
export function linkProps(href: string) {
  return {
    href,
    onClick(event: MouseEvent) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      navigate(href);
    },
  };
}
