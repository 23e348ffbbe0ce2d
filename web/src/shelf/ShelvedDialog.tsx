import { SlidersHorizontal } from "lucide-react";
import useSWR from "swr";
import { get } from "../api/http";
import type { FullSetup, ShelvedVariant } from "../api/types";
import { FairnessButton } from "../lab/FairnessButton";
import { useDraft } from "../lobby/draft";
import { LazyThumbnail } from "../lobby/GameCard";
import { openVariant, variantPath } from "../lobby/games";
import { StartDialog } from "../lobby/StartDialog";
import { linkTo } from "../share/links";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { messageOf } from "../ui/failure";
import { Notice } from "../ui/Notice";
import { AuthorPanel } from "./AuthorPanel";
import { authorship } from "./authorship";
import { Results } from "./Results";

interface ShelvedDialogProps {
  shelved: string;
  /** Called once the variant is in the mixer. */
  onRemixed: () => void;
  onClose: () => void;
}

function byline({ author, version, publishedAt }: ShelvedVariant) {
  const day = new Date(publishedAt).toLocaleDateString("en-GB", { dateStyle: "long" });
  return (
    <>
      {version > 1 ? `Version ${version}, published` : "Published"}
      {author && (
        <>
          {" "}
          by <bdi>{author}</bdi>
        </>
      )}{" "}
      on {day}
    </>
  );
}

/** One version of a shelved variant: its rules, its results, and the ways to begin it. */
export default function ShelvedDialog({ shelved, onRemixed, onClose }: ShelvedDialogProps) {
  const { adopt } = useDraft();
  const { data, error, mutate } = useSWR(variantPath(shelved), get<ShelvedVariant>, {
    dedupingInterval: 0,
    shouldRetryOnError: false,
  });
  if (error && (!data || error.code === "VARIANT_NOT_FOUND")) {
    return (
      <Dialog title="That game did not open" onClose={onClose}>
        <Notice tone="error">{messageOf(error)}</Notice>
      </Dialog>
    );
  }
  if (!data) return null;

  const { id, key, name, description, setup, remixOf, version, latestVersion, withdrawn } = data;
  const secret = withdrawn ? undefined : authorship.secretOf(id);

  function openInstead(other: string) {
    onClose();
    openVariant(other);
  }

  async function remix(change?: Partial<FullSetup>) {
    if (!(await adopt(setup, { key, name, isOwn: secret !== undefined }, change))) return;
    onClose();
    onRemixed();
  }

  const latest = (
    <Button size="small" onClick={() => openInstead(`${id}.${latestVersion}`)}>
      Open the latest
    </Button>
  );
  const about = (
    <div className="game-about shelf-about">
      <LazyThumbnail id={key} label={`The board of ${name}`} />
      {description && <p dir="auto">{description}</p>}
      {remixOf && (
        <p className="quiet">
          A remix of{" "}
          <button type="button" className="shelf-source" onClick={() => openInstead(remixOf.key)}>
            <bdi>{remixOf.name}</bdi>
          </button>
        </p>
      )}
      {withdrawn && <Notice>Its author has taken it off the shelf. It can still be played.</Notice>}
      {version < latestVersion && !withdrawn && (
        <Notice actions={latest}>Its author has changed it since.</Notice>
      )}
      <Results variant={data} />
    </div>
  );
  const actions = (
    <>
      <FairnessButton setup={setup} place={key} onFix={remix} />
      <Button icon={SlidersHorizontal} onClick={() => remix()}>
        Change it in the mixer
      </Button>
    </>
  );
  const sharing = (
    <div className="stack shelf-links">
      <CopyField label="Link" value={linkTo({ game: key })} />
      {secret && <AuthorPanel variant={data} secret={secret} onWithdrawn={mutate} />}
    </div>
  );
  return (
    <StartDialog
      title={name}
      description={byline(data)}
      shelved={key}
      about={
        <>
          {about}
          {secret && sharing}
        </>
      }
      {...{ setup, actions, onClose }}
    >
      {!secret && sharing}
    </StartDialog>
  );
}
