import { useCatalogue } from "../api/catalogue";
import { Select } from "../ui/Field";

interface LevelPickerProps {
  value: number;
  onChange: (level: number) => void;
}

export function LevelPicker(props: LevelPickerProps) {
  const choices = useCatalogue().botLevels.map(({ level, name }) => ({
    value: level,
    label: `${level} · ${name}`,
  }));
  return <Select label="Bot's level" choices={choices} {...props} />;
}
