import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import "./button.css";

interface ButtonProps extends ComponentProps<"button"> {
  variant?: "primary" | "plain" | "ghost" | "danger";
  size?: "small" | "medium" | "large";
  icon?: LucideIcon;
}

export function Button({
  variant = "plain",
  size = "medium",
  icon: Icon,
  className = "",
  children,
  ...rest
}: ButtonProps) {
  return (
    <button type="button" className={`button ${variant} ${size} ${className}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, "children"> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ label, className = "", ...rest }: IconButtonProps) {
  return (
    <Button
      variant="ghost"
      className={`square ${className}`}
      aria-label={label}
      title={label}
      {...rest}
    />
  );
}
