import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import "./Button.css";

type Props = ComponentProps<"button"> & { icon?: LucideIcon; kind?: "plain" | "primary" | "quiet" };

export function Button({ icon: Icon, kind = "plain", className = "", children, ...rest }: Props) {
  return (
    <button type="button" className={`button ${kind} ${className}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, className = "", ...rest }: Props & { icon: LucideIcon; label: string }) {
  return <Button kind="quiet" className={`square ${className}`} aria-label={label} title={label} {...rest} />;
}
