import { ChevronRight, type LucideIcon } from "lucide-react";
import "./rules.css";

interface DrawerLinkProps {
  icon: LucideIcon;
  title: string;
  text: string;
  onOpen: () => void;
}

/** The rules drawer's way into an editor. */
export function DrawerLink({ icon: Icon, title, text, onOpen }: DrawerLinkProps) {
  return (
    <button type="button" className="drawer-link" onClick={onOpen}>
      <Icon aria-hidden />
      <span>
        <strong>{title}</strong>
        <span className="quiet">{text}</span>
      </span>
      <ChevronRight aria-hidden />
    </button>
  );
}
