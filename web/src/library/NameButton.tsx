import type { ReactNode } from "react";
import "./library.css";

interface NameButtonProps {
  verb: string;
  name: string;
  onClick: () => void;
  /** A line under the name. It takes the click too, but is no part of the button's label. */
  children: ReactNode;
}

export function NameButton({ verb, name, onClick, children }: NameButtonProps) {
  return (
    <div className="library-name">
      <button type="button" aria-label={`${verb} ${name}`} onClick={onClick}>
        {name}
      </button>
      <span className="quiet">{children}</span>
    </div>
  );
}
