import { useCatalogue } from "../api/catalogue";
import { PieceImage } from "../board/PieceImage";
import { Chip } from "../ui/Chip";
import { Dialog } from "../ui/Dialog";
import { type CustomModifier, isCustomModifier } from "./library";
import "./templates.css";

/** A ready-made modifier, with the piece that shows it off. */
export interface Template {
  modifier: CustomModifier;
  text: string;
  pieceType: string;
}

export function useTemplates(): Template[] {
  return useCatalogue().templates.flatMap(({ modifier, text, pieceType }) =>
    isCustomModifier(modifier) ? { modifier, text, pieceType } : [],
  );
}

interface Picking {
  onPick: (template: Template) => void;
}

export function TemplatesDialog({ onPick, onClose }: Picking & { onClose: () => void }) {
  return (
    <Dialog
      title="Templates"
      description="Take one apart to see how it works, and make it yours."
      shape="medium"
      onClose={onClose}
    >
      <ul className="templates">
        {useTemplates().map((template) => (
          <li key={template.modifier.id}>
            <button type="button" onClick={() => onPick(template)}>
              <span className="template-piece">
                <PieceImage type={template.pieceType} color="white" />
              </span>
              <strong>{template.modifier.name}</strong>{" "}
              <span className="quiet">{template.modifier.description || template.text}</span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** The templates by name, for an editor that is still empty. */
export function Starters({ onPick }: Picking) {
  return (
    <div className="starters">
      <h3>Invent an ability</h3>
      <p className="quiet">
        A trigger says when, and the actions inside it say what happens. A trait holds all the time.
        Or start from a template:
      </p>
      <div className="row">
        {useTemplates().map((template) => (
          <Chip key={template.modifier.id} title={template.text} onClick={() => onPick(template)}>
            <PieceImage type={template.pieceType} color="white" />
            {template.modifier.name}
          </Chip>
        ))}
      </div>
    </div>
  );
}
