import { useState } from "react";
import { useCatalogue } from "../api/catalogue";
import { DrawerEntry } from "../profiles/DrawerEntry";
import { latestProfile, openSwapEditor } from "../profiles/SwapEditor";
import { useRoom } from "../room/room";
import { RulesDrawer } from "../rules/RulesDrawer";
import { hasValidOptions } from "../rules/selection";
import { Button } from "../ui/Button";
import { messageOf } from "../ui/failure";

/** The rules drawer in a game, where nothing changes until the whole choice is sent. */
export function ChangeRules({ onClose }: { onClose: () => void }) {
  const room = useRoom();
  const { game, send } = room;
  const catalogue = useCatalogue();
  const { proposal, pending, ruleChanges, waiting, mode } = game.room;
  const latest = proposal?.presets ?? pending?.presets ?? game.rules.presets;
  const [presets, setPresets] = useState(latest);
  const [refusal, setRefusal] = useState<string>();

  const needsConsent = mode === "online" && ruleChanges === "consent" && !waiting;
  const isChanged = JSON.stringify(presets) !== JSON.stringify(latest);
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
          <Button variant="ghost" onClick={onClose}>
            Cancel
          </Button>
          <Button
            variant="primary"
            disabled={!isChanged || !hasValidOptions(presets, catalogue.presets)}
            onClick={apply}
          >
            {needsConsent ? "Propose" : "Apply"}
          </Button>
        </>
      }
    >
      <DrawerEntry profile={latestProfile(game)} onOpen={() => openSwapEditor(room, presets)} />
    </RulesDrawer>
  );
}
