import { Blocks, SlidersHorizontal } from "lucide-react";
import type { FullSetup, ReadyMadeGame } from "../api/types";
import { useOpening } from "../app/navigation";
import { LazyRuleBuilder } from "../builder/LazyRuleBuilder";
import { type HouseRule, isHouseRule } from "../builder/rules";
import { BalanceFigure } from "../lab/BalanceFigure";
import { Button } from "../ui/Button";
import { InSetup } from "./OwnPieces";
import { StartDialog } from "./StartDialog";

interface GameDialogProps {
  game: ReadyMadeGame;
  onRemix: (setup: FullSetup) => void;
  onClose: () => void;
}

/** A ready-made game. Its house rules open in the builder, and once changed it goes to the mixer. */
export function GameDialog({ game, onRemix, onClose }: GameDialogProps) {
  const { name, description, setup, balance } = game;
  const [blocks, openBlocks] = useOpening<HouseRule | null>(`house rule of ${game.id}`);
  const rules = setup.rules?.filter(isHouseRule) ?? [];

  function remix(changed: FullSetup) {
    onClose();
    onRemix(changed);
  }

  const actions = (
    <Button variant="ghost" icon={SlidersHorizontal} onClick={() => remix(setup)}>
      Change it in the mixer
    </Button>
  );
  return (
    <>
      <StartDialog title={name} {...{ description, setup, actions, onClose }}>
        {rules.map((rule) => (
          <Button key={rule.id} size="small" icon={Blocks} onClick={() => openBlocks(rule)}>
            {rules.length > 1 ? `Open the blocks of “${rule.name}”` : "Open its blocks"}
          </Button>
        ))}
        {balance && <BalanceFigure balance={balance} />}
      </StartDialog>
      {blocks && (
        <InSetup setup={setup}>
          <LazyRuleBuilder
            opening={blocks}
            setup={setup}
            onUse={(_, set) => remix({ ...setup, ...set })}
          />
        </InSetup>
      )}
    </>
  );
}
