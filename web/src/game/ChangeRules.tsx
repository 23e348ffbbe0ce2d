import { useState } from "react";
import { useCatalogue } from "../api/catalogue";
import { DrawerEntry } from "../profiles/DrawerEntry";
import { openSwapEditor } from "../profiles/SwapEditor";
import { useRoom } from "../room/room";
import { RulesDrawer } from "../rules/RulesDrawer";
import { hasValidOptions } from "../rules/selection";
import { Button } from "../ui/Button";
import { messageOf } from "../ui/failure";
import { Consequences } from "./Consequences";
import { rulesAfter } from "./outlook";

/** The rules drawer in a game, where nothing changes until the whole choice is sent. */
export function ChangeRules({ onClose }: { onClose: () => void }) {
  const room = useRoom();
  const { game, send } = room;
  const catalogue = useCatalogue();
  const { proposal, ruleChanges, waiting, mode } = game.room;
  const { presets: latest, profile } = rulesAfter(game, proposal);
  const [presets, setPresets] = useState(latest);
  const [refusal, setRefusal] = useState<string>();

  const needsConsent = mode === "online" && ruleChanges === "consent" && !waiting;
  const isChanged = JSON.stringify(presets) !== JSON.stringify(latest);
  const isReady = isChanged && hasValidOptions(presets, catalogue.presets);
  const apply = () =>
    send({ type: "room.set-presets", payload: { presets } }).then(onClose, (error) =>
      setRefusal(messageOf(error)),
    );
  return (
    <RulesDrawer
      presets={presets}
      problem={refusal}
      onChange={(next) => {
        setPresets(next);
        setRefusal(undefined);
      }}
      onClose={onClose}
      actions={
        <>
          <Consequences rules={isReady ? { presets, profile } : null} />
          <Button variant="ghost" onClick={onClose}>
            Cancel
          </Button>
          <Button variant="primary" disabled={!isReady} onClick={apply}>
            {needsConsent ? "Propose" : "Apply"}
          </Button>
        </>
      }
    >
      <DrawerEntry profile={profile} onOpen={() => openSwapEditor(room, presets)} />
    </RulesDrawer>
  );
}
