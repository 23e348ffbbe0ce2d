import * as Radix from "@radix-ui/react-dialog";
import { X } from "lucide-react";
import { type MouseEvent, type ReactNode, useEffect, useState } from "react";
import { IconButton } from "./Button";
import { skipRestOfDoubleClick } from "./double-click";
import "./dialog.css";

export interface DialogProps {
  title: string;
  description?: ReactNode;
  /** `wide` is for editors; `drawer` slides in at the side. Both fill a phone's screen. */
  shape?: "small" | "medium" | "wide" | "drawer";
  /** Controls beside the title. */
  tools?: ReactNode;
  /** Stands between the title and the body, and does not scroll. */
  notices?: ReactNode;
  footer?: ReactNode;
  /** Called for Esc, the X and a click outside. The dialog stays until it is unmounted. */
  onClose: () => void;
  children?: ReactNode;
}

/** Where what opened a dialog has gone meanwhile, the dialog beneath takes the focus. */
function giveBackFocus(opener: Element | null) {
  const beneath = [...document.querySelectorAll("[role=dialog]")].at(-1);
  const next = opener?.isConnected ? opener : beneath;
  if (next instanceof HTMLElement) next.focus();
}

/** A modal dialog, open for as long as it is mounted. */
export function Dialog(props: DialogProps) {
  const { title, description, shape = "small", tools, notices, footer, onClose, children } = props;
  const [opener] = useState(document.activeElement);
  useEffect(() => {
    skipRestOfDoubleClick();
    return skipRestOfDoubleClick;
  }, []);

  function pressScrim(event: MouseEvent) {
    if (event.target !== event.currentTarget) return;
    // The focus stays in the dialog.
    event.preventDefault();
    if (event.button === 0 && event.detail < 2) onClose();
  }

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        {/* Not Radix.Overlay: its scroll lock adds a <style>, which the CSP forbids. */}
        {/* biome-ignore lint/a11y/noStaticElementInteractions: Esc and the X do the same */}
        <div className={`scrim ${shape}`} onMouseDown={pressScrim}>
          <Radix.Content
            className="dialog"
            {...(description ? {} : { "aria-describedby": undefined })}
            onCloseAutoFocus={() => giveBackFocus(opener)}
            onInteractOutside={(event) => event.preventDefault()}
          >
            <div className="dialog-head">
              <div className="dialog-title">
                <Radix.Title>{title}</Radix.Title>
                {description && (
                  <Radix.Description className="quiet">{description}</Radix.Description>
                )}
              </div>
              {tools}
            </div>
            {notices && <div className="dialog-notices">{notices}</div>}
            {children && <div className="dialog-body">{children}</div>}
            {footer && <div className="dialog-foot">{footer}</div>}
            <IconButton className="dialog-close" icon={X} label="Close" onClick={onClose} />
          </Radix.Content>
        </div>
      </Radix.Portal>
    </Radix.Root>
  );
}
