import { Gem } from "lucide-react";
import type { FullSetup } from "../api/types";
import { DrawerLink } from "../rules/DrawerLink";
import { asProfile } from "./profile";

/** The rules drawer's way into the profile editor. */
export function DrawerEntry(props: { profile: FullSetup["profile"]; onOpen: () => void }) {
  const text = asProfile(props.profile)?.name ?? "Give any piece powers of its own.";
  return <DrawerLink icon={Gem} title="Modifier Profiles" text={text} onOpen={props.onOpen} />;
}
