import { Blocks, SlidersHorizontal } from "lucide-react";
import { Suspense } from "react";
import useSWRImmutable from "swr/immutable";
import { useCatalogue } from "../api/catalogue";
import { get } from "../api/http";
import type { FullSetup, ReadyMadeGame } from "../api/types";
import { useWording } from "../api/wording";
import { GAME_LAYER, useOpening } from "../app/navigation";
import { onDemand } from "../app/on-demand";
import { LazyRuleBuilder } from "../builder/LazyRuleBuilder";
import { type HouseRule, isHouseRule } from "../builder/rules";
import { BalanceFigure } from "../lab/BalanceFigure";
import { FairnessButton } from "../lab/FairnessButton";
import { isShelfKey } from "../shelf/keys";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { messageOf } from "../ui/failure";
import { Notice } from "../ui/Notice";
import { listInWords } from "../ui/words";
import { PLAIN, useDraft } from "./draft";
import { variantPath } from "./games";
import { InSetup } from "./OwnPieces";
import { StartDialog } from "./StartDialog";
import { Thumbnail } from "./Thumbnail";
import { remixed, titled } from "./titles";

const ShelvedDialog = onDemand(() => import("../shelf/ShelvedDialog"));

interface GameDialogProps {
  game: ReadyMadeGame;
  /** Called once the game is in the mixer. */
  onRemixed: () => void;
  onClose: () => void;
}

/** The dialog of the library's or the shelf's game that the address names, if it names one. */
export function AddressedGame({ onRemixed }: Pick<GameDialogProps, "onRemixed">) {
  const inWords = useWording();
  const [opening] = useOpening<string>(GAME_LAYER);
  const isShelved = !!opening && isShelfKey(opening.subject);
  const { data: game, error } = useSWRImmutable(
    opening && !isShelved && variantPath(opening.subject),
    get<ReadyMadeGame>,
  );
  if (!opening) return null;
  if (isShelved) {
    const { id, subject: shelved, close: onClose } = opening;
    return (
      <Suspense>
        <ShelvedDialog key={id} {...{ shelved, onRemixed, onClose }} />
      </Suspense>
    );
  }
  if (game) return <GameDialog {...{ game, onRemixed }} onClose={opening.close} />;
  return (
    error && (
      <Dialog title="That game did not open" onClose={opening.close}>
        <Notice tone="error">{inWords(messageOf(error))}</Notice>
      </Dialog>
    )
  );
}

/** A ready-made game. Its house rules open in the builder, and once changed it goes to the mixer. */
export function GameDialog({ game, onRemixed, onClose }: GameDialogProps) {
  const { name, description, otherNames, introduction, origin, caveats, setup, balance } = game;
  const { adopt, receive } = useDraft();
  const { libraryNames } = useCatalogue();
  const [blocks, openBlocks] = useOpening<HouseRule | null>(`house rule of ${game.id}`);
  const rules = setup.rules?.filter(isHouseRule) ?? [];

  function leave() {
    onClose();
    onRemixed();
  }

  async function remix(change?: Partial<FullSetup>) {
    if (await adopt(setup, undefined, change)) leave();
  }

  /** The builder has let go of its work by now, so a question could lose that. Undo loses nothing. */
  function takeChanged(change: Partial<FullSetup>) {
    const changed = { ...PLAIN, ...setup, ...change };
    receive(remixed(titled({ ...PLAIN, ...setup }, libraryNames), changed, libraryNames).setup);
    leave();
  }

  const about = (
    <div className="game-about">
      <Thumbnail label={`The board of ${name}`} facts={game.facts} display={game.display} />
      <p>{introduction || description}</p>
      {otherNames.length > 0 && <p className="quiet">Also called {listInWords(otherNames)}.</p>}
      {caveats.map((caveat) => (
        <Notice key={caveat} tone="warning">
          {caveat}
        </Notice>
      ))}
    </div>
  );
  const actions = (
    <>
      <FairnessButton setup={setup} place={game.id} onFix={remix} />
      <Button icon={SlidersHorizontal} onClick={() => remix()}>
        Change it in the mixer
      </Button>
    </>
  );
  return (
    <>
      <StartDialog title={name} description={origin} {...{ setup, about, actions, onClose }}>
        {rules.map((rule) => (
          <Button key={rule.id} size="small" icon={Blocks} onClick={() => openBlocks(rule)}>
            {rules.length > 1 ? `Open the blocks of “${rule.name}”` : "Open its blocks"}
          </Button>
        ))}
        {balance && <BalanceFigure balance={balance} />}
      </StartDialog>
      {blocks && (
        <InSetup setup={setup}>
          <LazyRuleBuilder opening={blocks} setup={setup} onUse={(_, set) => takeChanged(set)} />
        </InSetup>
      )}
    </>
  );
}
