import { Link } from "lucide-react";
import { type ComponentProps, useState } from "react";
import type { Share } from "../api/types";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { reportFailure } from "../ui/failure";
import { shareLink } from "./links";

interface ShareButtonProps extends Omit<ComponentProps<typeof Button>, "content"> {
  kind: Share["kind"];
  content: object;
}

export function ShareButton({ kind, content, children = "Share", ...button }: ShareButtonProps) {
  const [link, setLink] = useState<string | null>(null);
  const share = () => shareLink(kind, content).then(setLink, reportFailure);
  return (
    <>
      <Button icon={Link} onClick={share} {...button}>
        {children}
      </Button>
      {link && (
        <Dialog
          title="Share"
          description="Whoever opens this link gets a copy of their own."
          onClose={() => setLink(null)}
        >
          <CopyField label="Link" value={link} />
        </Dialog>
      )}
    </>
  );
}
