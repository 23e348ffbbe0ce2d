import type { ReactNode } from "react";
import type { Narration, Piece } from "../api/types";
import { Board } from "../board/Board";
import { Legend } from "../board/Legend";
import { Tabs } from "../ui/Tabs";
import { plural } from "../ui/words";
import type { TreeReading } from "./reading";

interface PreviewProps {
  value: object;
  answer: TreeReading | undefined;
  /** If its text leaves out the blocks that it was warned of, whom those do nothing for. */
  idleFor?: string;
  /** For what can be drawn on a board. Null while it has a fault. */
  board?: ReactNode;
}

export function Preview({ value, answer, idleFor, board }: PreviewProps) {
  const faulty = <p className="quiet">This shows once the marked blocks are mended.</p>;
  const narrative = answer?.text ? <Narrative answer={answer} idleFor={idleFor} /> : faulty;
  const json = <pre className="modifier-json">{JSON.stringify(value, null, 2)}</pre>;
  const tabs = [
    { id: "narrative", title: "Narrative", content: answer && narrative },
    { id: "json", title: "JSON", content: json },
    { id: "board", title: "Board", content: answer && (board ?? faulty) },
  ];
  return <Tabs label="Preview" tabs={board === undefined ? tabs.slice(0, 2) : tabs} />;
}

function Narrative({
  answer: { text, warnings },
  idleFor,
}: {
  answer: TreeReading;
  idleFor?: string;
}) {
  return (
    <div className="stack">
      <p className="narrative">{text}</p>
      {idleFor && warnings.length > 0 && (
        <p className="quiet">
          This leaves out {plural(warnings.length, "block")} that would do nothing for the {idleFor}{" "}
          in this game.
        </p>
      )}
    </div>
  );
}

export function Sketch({ preview }: { preview: NonNullable<Narration["preview"]> }) {
  const { files, ranks, square, pieceType: type, marks } = preview;
  if (marks.length === 0) return <p className="no-board-effect quiet">No board effect</p>;
  const piece: Piece = { id: 0, type, color: "white", square, attributes: {}, modifiers: [] };
  const display = { squares: marks, edges: [], reserves: [], counters: [], attributes: [] };
  const words = [...new Set(marks.map(({ label }) => label))].map((label) => {
    const squares = marks.filter((mark) => mark.label === label).map((mark) => mark.square);
    return `${label}: ${squares.join(" ")}.`;
  });
  return (
    <div className="stack modifier-sketch">
      <Board
        label={`The piece stands on ${square}. ${words.join(" ")}`}
        facts={{ files, ranks, pieces: [piece] }}
        display={display}
      />
      <Legend display={display} />
    </div>
  );
}
