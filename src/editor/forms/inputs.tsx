// The plain inputs of the editor's forms. Each hands on only values that its schema allows.
import { createContext } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type * as z from 'zod';
import { clamp } from '../../view/maths.ts';
import type { Editor, Picking } from '../editor.ts';
import { Icon } from '../panels/Icon.tsx';

export const EditorContext = createContext<Editor | null>(null);
export const useEditor = () => useContext(EditorContext) as Editor;

/** `isTyped` says that more keys may follow, which all make one step of undo. */
export type Change<Value = unknown> = (value: Value | undefined, isTyped?: boolean) => void;

interface InputProps<Value> {
  label: string;
  value: Value | undefined;
  /** What holds while it is left empty. */
  fallback?: unknown;
  isOptional?: boolean;
  onChange: Change<Value>;
}

/** While an input has the focus it shows what was typed, even if that is not yet a value. */
function useTyping(shown: string, onText: (text: string) => void) {
  const editor = useEditor();
  const [typed, setTyped] = useState<string | null>(null);
  return {
    value: typed ?? shown,
    onInput({ currentTarget }: Event) {
      const text = (currentTarget as HTMLInputElement).value;
      setTyped(text);
      onText(text);
    },
    onBlur() {
      setTyped(null);
      editor.stopTyping();
    },
    onKeyDown({ key, currentTarget }: KeyboardEvent) {
      if (key === 'Enter' && currentTarget instanceof HTMLInputElement) currentTarget.blur();
    },
  };
}

export function NumberInput({ schema, ...props }: InputProps<number> & { schema: z.ZodNumber }) {
  const { label, value, fallback, isOptional, onChange } = props;
  const [min, max] = [schema.minValue ?? Number.MIN_SAFE_INTEGER, schema.maxValue ?? Number.MAX_SAFE_INTEGER];
  const isWhole = schema.format?.includes('int');
  const typing = useTyping(String(value ?? ''), (text) => {
    const number = Number.parseFloat(text);
    if (Number.isFinite(number)) onChange(clamp(isWhole ? Math.round(number) : number, min, max) + 0, true);
    else if (isOptional) onChange(undefined, true);
  });
  const limits = { min, max, step: isWhole ? 1 : 'any' };
  return <input type="number" aria-label={label} placeholder={String(fallback ?? '')} {...limits} {...typing} />;
}

const LONGEST_LINE = 200;

export function TextInput({ schema, ...props }: InputProps<string> & { schema: z.ZodString }) {
  const { label, value, fallback, isOptional, onChange } = props;
  const typing = useTyping(value ?? '', (typed) => {
    const text = schema.minLength ? typed.trim() : typed;
    onChange(text === '' && isOptional ? undefined : text, true);
  });
  const maxLength = schema.maxLength ?? undefined;
  const shared = { 'aria-label': label, placeholder: String(fallback ?? ''), maxLength, ...typing };
  return (maxLength ?? 0) > LONGEST_LINE ? <textarea rows={3} {...shared} /> : <input type="text" {...shared} />;
}

const MOST_CHOICES = 500;

export function Choice({ choices, ...props }: InputProps<string> & { choices: readonly string[] }) {
  const { label, value, fallback, isOptional, onChange } = props;
  // A value that is not on offer, such as an unknown kind, still shows.
  const offered = new Set([...choices.slice(0, MOST_CHOICES), ...(value ? [value] : [])]);
  return (
    <select
      aria-label={label}
      class={value ? undefined : 'unset'}
      value={value ?? ''}
      onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
    >
      {(isOptional || !value) && (
        <option value="" disabled={!isOptional}>
          {fallback === undefined ? '—' : `(${fallback})`}
        </option>
      )}
      {[...offered].map((choice) => (
        <option key={choice} value={choice}>
          {choice}
        </option>
      ))}
    </select>
  );
}

/** Lets the map answer a field. */
export function PickButton({ path, wants, label, showsLabel }: Picking & { label: string; showsLabel?: boolean }) {
  const editor = useEditor();
  const isOn = editor.picking?.path.join() === path.join();
  return (
    <button
      type="button"
      class="ed-button"
      title={label}
      aria-label={label}
      aria-pressed={isOn}
      onClick={() => editor.set({ picking: isOn ? null : { path, wants } })}
    >
      <Icon name="pick" />
      {showsLabel && label}
    </button>
  );
}

export const RemoveButton = ({ label, onClick }: { label: string; onClick(): void }) => (
  <button type="button" class="ed-remove" title={label} aria-label={label} onClick={onClick}>
    ×
  </button>
);
