import { type LevelDocument, levelSchema } from '../../level/schema.ts';
import type { Schema } from '../../level/tidy/schemaFacts.ts';
import type { Editor } from '../editor.ts';
import { fieldLabel } from '../forms/defaults.ts';
import type { FieldProps } from '../forms/PlainInput.tsx';
import { getIn, type Path, setIn } from '../model/paths.ts';

/** The props of a form for the value at a path. */
export const fieldAt = (editor: Editor, path: Path, schema: Schema, label: string): FieldProps => ({
  schema,
  label,
  path,
  value: getIn(editor.level, path),
  onChange(value, isTyped) {
    const edit = (level: LevelDocument) => setIn(level, path, value);
    if (isTyped) editor.type(path.join(), edit);
    else editor.change(edit);
  },
});

export const levelField = (editor: Editor, key: keyof LevelDocument): FieldProps =>
  fieldAt(editor, [key], levelSchema.shape[key], fieldLabel(key));
