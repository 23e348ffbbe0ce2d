/** The controls that set the direction of all that follows them, such as U+202E. */
const CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const [ISOLATE, END_ISOLATE] = ["\u2068", "\u2069"];

const SHOWN_ATTRIBUTES = ["title", "aria-label", "aria-description", "placeholder"];

/**
 * Text in which no name can turn the words around it. Right-to-left letters need no control to
 * read as they should, and a quoted name that has some is laid out by itself.
 */
export function contained(text: string): string {
  return text
    .replace(CONTROLS, "")
    .replace(/(?<=“)[^“”]+(?=”)/g, (name) =>
      RIGHT_TO_LEFT.test(name) ? ISOLATE + name + END_ISOLATE : name,
    );
}

function containText(node: Text | Attr | null) {
  const text = node?.nodeValue;
  if (!text || node.parentElement instanceof HTMLTextAreaElement) return;
  const safe = contained(text);
  if (safe !== text) node.nodeValue = safe;
}

function containAll(node: Node) {
  if (node instanceof Text) containText(node);
  if (node instanceof Element) {
    for (const name of SHOWN_ATTRIBUTES) containText(node.getAttributeNode(name));
    node.childNodes.forEach(containAll);
  }
}

/**
 * Contains all text on the page before it is painted. Names reach it inside the server's sentences
 * and other packages' components too, so this is the one place that they all pass. What fields
 * hold, and so what is stored and sent, stays as it is.
 */
export function containDirections() {
  new MutationObserver((changes) => {
    for (const { target, addedNodes, attributeName } of changes) {
      if (target instanceof Text) containText(target);
      if (target instanceof Element && attributeName) {
        containText(target.getAttributeNode(attributeName));
      }
      addedNodes.forEach(containAll);
    }
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: SHOWN_ATTRIBUTES,
  });
}
