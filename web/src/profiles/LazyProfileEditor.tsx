import { lazy, Suspense } from "react";
import type { ProfileEditorProps } from "./ProfileEditor";

const ProfileEditor = lazy(() => import("./ProfileEditor"));

/** The profile editor, fetched when it is first opened. */
export function LazyProfileEditor(props: ProfileEditorProps) {
  return (
    <Suspense>
      <ProfileEditor {...props} />
    </Suspense>
  );
}
