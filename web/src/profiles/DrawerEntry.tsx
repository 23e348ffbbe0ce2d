import { ChevronRight, Gem } from "lucide-react";
import type { FullSetup } from "../api/types";
import { asProfile } from "./profile";
import "./picker.css";

/** The rules drawer's way into the profile editor. */
export function DrawerEntry(props: { profile: FullSetup["profile"]; onOpen: () => void }) {
  const name = asProfile(props.profile)?.name;
  return (
    <button type="button" className="profiles-entry" onClick={props.onOpen}>
      <Gem aria-hidden />
      <span>
        <strong>Modifier Profiles</strong>
        <span className="quiet">{name ?? "Give any piece powers of its own."}</span>
      </span>
      <ChevronRight aria-hidden />
    </button>
  );
}
