import { memo } from "react";
import { Board, type BoardProps } from "../board/Board";

/** A board of any shape, centred in a square. */
export const Thumbnail = memo(function Thumbnail(
  props: Pick<BoardProps, "facts" | "display" | "label">,
) {
  return (
    <div className="thumbnail" style={{ "--shape": props.facts.files / props.facts.ranks }}>
      <Board {...props} />
    </div>
  );
});
