import "./rules.css";

/** A rule's name before its colon, with any details in brackets. */
const TITLE = /^[^:.(]{1,60}(\([^)]*\))?:(?= )/;

export function RulesInWords({ words }: { words: string[] }) {
  return (
    <ol className="rules-in-words" aria-label="The rules in words">
      {[...new Set(words)].map((sentence) => {
        const title = sentence.match(TITLE)?.[0] ?? "";
        return (
          <li key={sentence}>
            <p>
              <strong>{title}</strong>
              {sentence.slice(title.length)}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
