import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useCatalogue } from "../api/catalogue";
import type { FullSetup } from "../api/types";
import { navigate, useSearch, whenSettled } from "../app/navigation";
import { BuilderEntry } from "../builder/BuilderEntry";
import { PROFILE_PARAMETERS, readSharedProfile } from "../profiles/links";
import { editProfile } from "../profiles/ProfilePicker";
import { type Profile, withProfile } from "../profiles/profile";
import { messageOf } from "../ui/failure";
import { Notice } from "../ui/Notice";
import { useDraft } from "./draft";
import { Gallery } from "./Gallery";
import { Mixer } from "./Mixer";
import { readSharedSetup, SETUP_PARAMETERS } from "./shared-setup";
import { UnfinishedGames } from "./UnfinishedGames";
import { Welcome } from "./Welcome";
import "./lobby.css";

const LINK_PARAMETERS = [...SETUP_PARAMETERS, ...PROFILE_PARAMETERS];

export function Lobby() {
  const catalogue = useCatalogue();
  const [draft, setDraft] = useDraft();
  const [linkProblem, setLinkProblem] = useState<string>();
  const mixer = useRef<HTMLElement>(null);

  function mix(change: Partial<FullSetup>) {
    setDraft((before) => ({ ...before, ...change }));
    // After any dialog has closed and handed the focus back.
    const reveal = () => {
      mixer.current?.focus({ preventScroll: true });
      mixer.current?.scrollIntoView();
    };
    setTimeout(() => whenSettled(() => setTimeout(() => requestAnimationFrame(reveal))));
  }

  const search = useSearch();
  const isReadingLink = LINK_PARAMETERS.some((name) => new URLSearchParams(search).has(name));
  const readLink = useEffectEvent(async () => {
    const query = new URLSearchParams(search);
    const carries = (names: string[]) => names.some((name) => query.has(name));
    let profile: Profile | undefined;
    try {
      if (carries(SETUP_PARAMETERS)) mix(await readSharedSetup(query));
      if (carries(PROFILE_PARAMETERS)) {
        const linked = await readSharedProfile(query, catalogue);
        setDraft((before) => withProfile(before, linked, catalogue));
        mix({});
        profile = linked;
      }
    } catch (error) {
      setLinkProblem(messageOf(error));
    }
    // From here on the mixer has it, and a reload must not undo what is changed there.
    const rest = new URLSearchParams(location.search);
    for (const name of LINK_PARAMETERS) rest.delete(name);
    navigate(rest.size > 0 ? `/?${rest}` : "/", { replace: true });
    if (profile) editProfile(profile);
  });
  useEffect(() => {
    if (isReadingLink) readLink();
  }, [isReadingLink]);
  if (isReadingLink) return <main aria-busy />;

  return (
    <>
      <main className="lobby">
        {linkProblem && <Notice tone="error">{linkProblem}</Notice>}
        <Welcome onMix={mix} />
        <UnfinishedGames />
        <Gallery onRemix={mix} />
        <BuilderEntry onMix={mix} />
        <Mixer ref={mixer} draft={draft} onChange={setDraft} />
      </main>
      <footer className="lobby-footer quiet">
        Chess pieces by Colin M. L. Burnett, under the BSD licence.{" "}
        <a href="/licenses.txt">Licences</a>
      </footer>
    </>
  );
}
