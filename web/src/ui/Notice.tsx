import { CircleAlert, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import "./notice.css";

const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };

interface NoticeProps {
  tone?: keyof typeof ICONS;
  actions?: ReactNode;
  /** Whether the actions stand beside the text, where there is room. */
  inline?: boolean;
  children: ReactNode;
}

/** A message that stays in place for as long as it is true. */
export function Notice({ tone = "info", actions, inline, children }: NoticeProps) {
  const Icon = ICONS[tone];
  return (
    <div
      className={`notice ${tone} ${inline ? "inline" : ""}`}
      role={tone === "error" ? "alert" : "status"}
    >
      <Icon aria-hidden />
      <div>{children}</div>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}
