import { useEffect, useEffectEvent, useRef, useState } from "react";
import { type Drawing, inkOf, withDrawing } from "./drawings";
import { cellOf, type Geometry, squareUnder } from "./geometry";
import "./sketch.css";

const RIGHT_BUTTON = 2;

interface SketchProps {
  geometry: Geometry;
  /** What is drawn belongs to one position, and goes with it. */
  moment: string;
  /** What is there already, and cannot be rubbed out. */
  given: Drawing[];
  onBegin: () => void;
}

/** A board's child on which the right button draws arrows and circles, and the left rubs them out. */
export function Sketch({ geometry, moment, given, onBegin }: SketchProps) {
  const element = useRef<SVGSVGElement>(null);
  const [sheet, setSheet] = useState<{ moment: string; drawings: Drawing[] } | null>(null);
  const drawings = sheet?.moment === moment ? sheet.drawings : [];
  const [unfinished, setUnfinished] = useState<Drawing | null>(null);
  const under = (event: MouseEvent) => squareUnder(event, element.current, geometry);

  // Mouse events, since a second button that is pressed makes no pointer event.
  const onPress = useEffectEvent((event: MouseEvent) => {
    const square = under(event);
    if (event.button !== RIGHT_BUTTON || !square) return setSheet(null);
    onBegin();
    setUnfinished({ from: square, to: square, ink: inkOf(event) });
  });
  const onMove = useEffectEvent((event: MouseEvent) => {
    const to = unfinished && under(event);
    if (to && to !== unfinished.to) setUnfinished({ ...unfinished, to });
  });
  const onRelease = useEffectEvent((event: MouseEvent) => {
    if (!unfinished) return;
    const to = under(event);
    if (to) setSheet({ moment, drawings: withDrawing(drawings, { ...unfinished, to }) });
    setUnfinished(null);
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const board = element.current?.parentElement;
    board?.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    board?.addEventListener("mousedown", onPress, { signal });
    window.addEventListener("mousemove", onMove, { signal });
    window.addEventListener("mouseup", onRelease, { signal });
    return () => listening.abort();
  }, []);

  return (
    <svg
      ref={element}
      className="layer sketch"
      viewBox={`0 0 ${geometry.files} ${geometry.ranks}`}
      aria-hidden="true"
    >
      {[...given, ...drawings, ...(unfinished ? [unfinished] : [])].map((drawing, index) => (
        <Stroke key={index} drawing={drawing} geometry={geometry} />
      ))}
    </svg>
  );
}

function Stroke({
  drawing: { from, to, ink },
  geometry,
}: {
  drawing: Drawing;
  geometry: Geometry;
}) {
  const [start, end] = [cellOf(from, geometry), cellOf(to, geometry)];
  const [across, down] = [end.column - start.column, end.row - start.row];
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  const shaft = Math.hypot(across, down) - 0.7;
  return (
    <g
      transform={`translate(${start.column + 0.5} ${start.row + 0.5}) rotate(${degrees})`}
      data-ink={ink}
      data-drawing={from === to ? from : `${from}-${to}`}
    >
      {from === to ? (
        <circle r={0.46} />
      ) : (
        <path d={`M.2 -.08h${shaft}v-.2l.48 .28l-.48 .28v-.2H.2z`} />
      )}
    </g>
  );
}
