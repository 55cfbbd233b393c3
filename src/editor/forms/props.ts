import type { LevelDocument } from '../../level/schema.ts';
import { levelSchema } from '../../level/schema.ts';
import type { Schema } from '../../level/tidy/schemaFacts.ts';
import type { Editor } from '../editor.ts';
import { withOfferedIds } from '../model/ids.ts';
import { fieldOf, getIn, type Path, setIn, withField } from '../model/paths.ts';
import { fieldLabel } from './labels.ts';

/** `isTyped` says that more keys may follow, which all make one step of undo. */
export type Change<Value = unknown> = (value: Value | undefined, isTyped?: boolean) => void;

export interface FieldProps<Type = Schema> {
  schema: Type;
  label: string;
  value: unknown;
  /** What holds while the level gives no value. */
  fallback?: unknown;
  /** Where the value is in the level, for the map to answer. */
  path: Path;
  onChange: Change;
}

/** The props of one part of a value. */
export function inner(props: FieldProps<unknown>, key: string | number, schema: Schema): FieldProps {
  const { value, fallback, path, onChange } = props;
  return {
    schema,
    label: typeof key === 'string' ? fieldLabel(key, path.at(-2)) : `${props.label} ${key + 1}`,
    value: fieldOf(value, key),
    fallback: typeof key === 'string' ? fieldOf(fallback, key) : undefined,
    path: [...path, key],
    onChange: (part, isTyped) => onChange(withField(value, key, part), isTyped),
  };
}

/** The props of a form for the value at a path. */
export const fieldAt = (editor: Editor, path: Path, schema: Schema, label: string): FieldProps => ({
  schema,
  label,
  path,
  value: getIn(editor.level, path),
  onChange: (value, isTyped) =>
    editor.enter((level) => withOfferedIds(level, setIn(level, path, value)), isTyped ? path : undefined),
});

export const levelField = (editor: Editor, key: keyof LevelDocument): FieldProps =>
  fieldAt(editor, [key], levelSchema.shape[key], fieldLabel(key));
