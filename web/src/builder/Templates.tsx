import { PieceImage } from "../board/PieceImage";
import { Chip } from "../ui/Chip";
import { Dialog } from "../ui/Dialog";
import type { Described } from "./subject";
import "./templates.css";

/** A ready-made tree, with the piece that shows it off. */
export interface Template<Value> {
  value: Value;
  text: string;
  pieceType: string;
}

interface Picking<Value> {
  templates: Template<Value>[];
  onPick: (template: Template<Value>) => void;
}

export function TemplatesDialog<Value extends Described>(
  props: Picking<Value> & { onClose: () => void },
) {
  const { templates, onPick, onClose } = props;
  return (
    <Dialog
      title="Templates"
      description="Take one apart to see how it works, and make it yours."
      shape="medium"
      onClose={onClose}
    >
      <ul className="templates">
        {templates.map((template) => (
          <li key={template.value.name}>
            <button type="button" onClick={() => onPick(template)}>
              <span className="template-piece">
                <PieceImage type={template.pieceType} color="white" />
              </span>
              <strong>{template.value.name}</strong>{" "}
              <span className="quiet">{template.value.description || template.text}</span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** The templates by name, for an editor that is still empty. */
export function Starters<Value extends Described>(
  props: Picking<Value> & { heading: string; text: string },
) {
  const { heading, text, templates, onPick } = props;
  return (
    <div className="starters">
      <h3>{heading}</h3>
      <p className="quiet">
        {text} {templates.length > 0 && "Or start from a template:"}
      </p>
      <div className="row">
        {templates.map((template) => (
          <Chip key={template.value.name} title={template.text} onClick={() => onPick(template)}>
            <PieceImage type={template.pieceType} color="white" />
            {template.value.name}
          </Chip>
        ))}
      </div>
    </div>
  );
}
