import * as Radix from "@radix-ui/react-tabs";
import type { ReactNode } from "react";
import "./tabs.css";

interface TabsProps {
  label: string;
  tabs: { id: string; title: string; content: ReactNode }[];
  /** Give both to control the tabs; otherwise the first one starts open. */
  value?: string;
  onChange?: (id: string) => void;
}

export function Tabs({ label, tabs, value, onChange }: TabsProps) {
  return (
    <Radix.Root className="tabs" defaultValue={tabs[0]?.id} value={value} onValueChange={onChange}>
      <Radix.List className="tab-list" aria-label={label}>
        {tabs.map(({ id, title }) => (
          <Radix.Trigger key={id} value={id} className="tab">
            {title}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map(({ id, content }) => (
        <Radix.Content key={id} value={id} className="tab-panel">
          {content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
