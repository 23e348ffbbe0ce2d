import { Toaster } from "sonner";
import "./toasts.css";

const EDGE = { top: 6, right: 8, left: 8 };

/** In a game they keep to the top corner, which is clear of the board in every layout. */
export function Toasts({ inGame }: { inGame: boolean }) {
  if (!inGame) return <Toaster position="bottom-center" />;
  return (
    <Toaster
      className="in-game"
      position="top-right"
      offset={EDGE}
      mobileOffset={EDGE}
      style={{ "--width": "17.5rem" }}
    />
  );
}
