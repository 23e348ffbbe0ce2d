import { useState } from "react";
import type { ClockSetting } from "../api/types";
import { problemWith } from "../schema-form/problems";
import { SchemaForm } from "../schema-form/SchemaForm";
import type { Schema } from "../schema-form/schema";
import { isRecord } from "../storage/json";
import { Select } from "../ui/Field";

const USUAL = ["1 + 0", "3 + 2", "5 + 3", "10 + 5", "30 + 20"];
const CHOICES = [
  { value: "none", label: "No clock" },
  ...USUAL.map((value) => ({ value, label: `${value.replace(" +", " min +")} s` })),
  { value: "custom", label: "Custom…" },
];
const CUSTOM: Schema = {
  type: "object",
  required: ["minutes", "increment"],
  properties: {
    minutes: { title: "Minutes a side", type: "number", minimum: 0.02, maximum: 43_200 },
    increment: { title: "Seconds a turn", type: "number", minimum: 0, maximum: 86_400 },
  },
};

function settingOf(choice: string, custom: unknown): ClockSetting | null | "invalid" {
  if (choice === "none") return null;
  if (choice === "custom" && problemWith(CUSTOM, custom)) return "invalid";
  const [minutes, increment] =
    choice === "custom" && isRecord(custom)
      ? [custom.minutes, custom.increment]
      : choice.split("+");
  return { baseSeconds: Number(minutes) * 60, incrementSeconds: Number(increment) };
}

export function ClockPicker(props: { onChange: (clock: ReturnType<typeof settingOf>) => void }) {
  const [choice, setChoice] = useState("none");
  const [custom, setCustom] = useState<unknown>({ minutes: 15, increment: 10 });
  function change(nextChoice: string, nextCustom: unknown) {
    setChoice(nextChoice);
    setCustom(nextCustom);
    props.onChange(settingOf(nextChoice, nextCustom));
  }
  return (
    <>
      <Select
        label="Clock"
        choices={CHOICES}
        value={choice}
        onChange={(next) => change(next, custom)}
      />
      {choice === "custom" && (
        <SchemaForm schema={CUSTOM} value={custom} onChange={(next) => change(choice, next)} />
      )}
    </>
  );
}
