import "./rules.css";

export function RulesInWords({ words }: { words: string[] }) {
  return (
    <ol className="rules-in-words" aria-label="The rules in words">
      {[...new Set(words)].map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ol>
  );
}
