import type { ReactNode } from "react";

export function Progress({ share, children }: { share: number; children: ReactNode }) {
  return (
    <label className="lab-progress quiet">
      {children}
      <progress value={share} />
    </label>
  );
}
