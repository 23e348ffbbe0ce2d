import { Button } from "../ui/Button";
import { Dialog, type DialogProps } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { UndoButtons } from "../ui/undo";
import type { Work } from "./work";

interface EditorFrameProps extends Pick<DialogProps, "title" | "tools" | "footer" | "children"> {
  work: Pick<Work<unknown, unknown>, "undo" | "redo" | "close" | "leftovers">;
  /** In place of `work.close`, for an editor in which Esc may mean something else. */
  onClose?: () => void;
}

/** The dialog of every editor, with Undo, Redo and the way back to drafts that were left. */
export function EditorFrame({ work, tools, onClose = work.close, ...dialog }: EditorFrameProps) {
  const notices = work.leftovers.map(({ id, name, resume, discard }) => (
    <Notice
      key={id}
      inline
      actions={
        <>
          <Button size="small" onClick={resume}>
            Go back to it
          </Button>
          <Button size="small" variant="ghost" onClick={discard}>
            Discard it
          </Button>
        </>
      }
    >
      {`You left “${name}” with changes that are not saved.`}
    </Notice>
  ));
  return (
    <Dialog
      {...dialog}
      shape="wide"
      tools={
        <>
          <UndoButtons undo={work.undo} redo={work.redo} />
          {tools}
        </>
      }
      notices={notices.length > 0 && notices}
      onClose={onClose}
    />
  );
}
