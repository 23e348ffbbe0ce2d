import { useDroppable } from "@dnd-kit/core";
import { useContext, useEffect } from "react";
import { DragContext } from "./BlockDragging";
import { BlockGhost } from "./BlockGhost";
import { refusal, spotId } from "./spots";
import { locate, type Spot } from "./tree";
import { useWorkbench } from "./workbench";
import "./dragging.css";

/** A place to drop a block. In an empty list it is drawn as a socket. */
export function Gap({ spot, isAlone }: { spot: Spot; isAlone: boolean }) {
  const { language, tree } = useWorkbench();
  const drag = useContext(DragContext);
  const id = spotId(spot);
  const { setNodeRef, node } = useDroppable({ id });
  const aimed = drag?.spot && spotId(drag.spot) === id ? drag : null;
  const isRefused = aimed !== null && refusal(language, tree, aimed.block, spot) !== null;
  const carried = aimed?.byKeyboard ? aimed.block : null;
  useEffect(() => {
    if (carried) node.current?.scrollIntoView({ block: "nearest" });
  }, [carried, node]);

  const depth = (locate(tree, spot.parent)?.ancestors.length ?? -1) + 2;
  const isTooDeep = depth > language.maxDepth;
  let invitation = spot.parent ? "Put blocks here" : "Put your first block here";
  if (isTooDeep || isRefused) invitation = "No room for a block here";
  return (
    <div
      ref={setNodeRef}
      className="block-gap"
      data-socket={isAlone}
      data-aimed={aimed !== null}
      data-refused={isRefused}
    >
      {carried ? <BlockGhost block={carried} /> : isAlone && invitation}
    </div>
  );
}
