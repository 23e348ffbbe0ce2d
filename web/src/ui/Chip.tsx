import type { ComponentProps } from "react";
import "./chip.css";

/** A small label. */
export function Badge({ className = "", ...rest }: ComponentProps<"span">) {
  return <span className={`chip ${className}`} {...rest} />;
}

/** A small button. With `aria-pressed` it is a toggle. */
export function Chip({ className = "", ...rest }: ComponentProps<"button">) {
  return <button type="button" className={`chip ${className}`} {...rest} />;
}
