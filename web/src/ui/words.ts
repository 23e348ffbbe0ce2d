export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Turns an id such as `check_ends_turn` or `pieceType` into a label. */
export function humanize(id: string): string {
  const spaced = id.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/(?<=\w)[-_](?=\w)/g, " ");
  return capitalize(spaced.toLowerCase());
}

export function listInWords(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The server's messages are written for a terminal: "unknown preset 'x'". */
export function sentence(message: string): string {
  const startsWithWord = /^[a-z]+[ ,:]/.test(message);
  return (startsWithWord ? capitalize(message) : message) + (/[.?!]$/.test(message) ? "" : ".");
}
