// The plain inputs of the editor's forms. Each hands on only values that its schema allows.
import { createContext } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type * as z from 'zod';
import { clamp } from '../../view/maths.ts';
import type { Picking } from '../editor.ts';
import { Icon } from '../panels/Icon.tsx';
import type { EditorSession } from '../session.ts';
import type { Change } from './props.ts';

export const SessionContext = createContext<EditorSession | null>(null);
export const useSession = () => useContext(SessionContext) as EditorSession;
export const useEditor = () => useSession().editor;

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

/** `list` is the id of a list of suggestions. */
export function TextInput({ schema, list, ...props }: InputProps<string> & { schema: z.ZodString; list?: string }) {
  const { label, value, fallback, isOptional, onChange } = props;
  const typing = useTyping(value ?? '', (typed) => {
    const text = schema.minLength ? typed.trim() : typed;
    onChange(text === '' && isOptional ? undefined : text, true);
  });
  const maxLength = schema.maxLength ?? undefined;
  const shared = { 'aria-label': label, placeholder: String(fallback ?? ''), maxLength, ...typing };
  return (maxLength ?? 0) > LONGEST_LINE ? (
    <textarea rows={2} {...shared} />
  ) : (
    <input type="text" list={list} {...shared} />
  );
}

interface EnteredProps {
  label: string;
  value: string;
  maxLength: number;
  /** Returns why the text is refused, if it is. */
  onEnter(text: string): string | undefined;
}

/** For a name that only counts once it is whole, since half of it could be another thing's. */
export function EnteredInput({ label, value, maxLength, onEnter }: EnteredProps) {
  const session = useSession();
  const [typed, setTyped] = useState<string | null>(null);
  function enter(): void {
    const refusal = typed === null || typed === value ? undefined : onEnter(typed);
    if (refusal) session.tell(refusal);
    setTyped(null);
  }
  return (
    <input
      type="text"
      aria-label={label}
      maxLength={maxLength}
      value={typed ?? value}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onBlur={enter}
      onKeyDown={({ key }) => key === 'Enter' && enter()}
    />
  );
}

const MOST_CHOICES = 500;

export interface Option {
  readonly value: string;
  readonly label?: string;
  /** The heading that it is listed under. */
  readonly group?: string;
  readonly isOff?: boolean;
}

const optionFor = ({ value, label = value, isOff }: Option) => (
  <option key={value} value={value} disabled={isOff}>
    {label}
  </option>
);

export function Choice({ choices, ...props }: InputProps<string> & { choices: readonly Option[] }) {
  const { label, value, fallback, isOptional, onChange } = props;
  const offered = choices.slice(0, MOST_CHOICES);
  // A value that is not on offer, such as an unknown kind, still shows.
  if (value && !offered.some((choice) => choice.value === value)) offered.push({ value });
  const under = (heading?: string) => offered.filter(({ group }) => group === heading).map(optionFor);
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
      {[...new Set(offered.map(({ group }) => group))].map((group) =>
        group ? (
          <optgroup key={group} label={group}>
            {under(group)}
          </optgroup>
        ) : (
          under(group)
        ),
      )}
    </select>
  );
}

/** Lets the map answer a field. */
export function PickButton({
  path,
  wants,
  named,
  label,
  showsLabel,
}: Picking & { label: string; showsLabel?: boolean }) {
  const editor = useEditor();
  const isOn = editor.picking?.path.join() === path.join();
  return (
    <button
      type="button"
      class="ed-button"
      title={label}
      aria-label={label}
      aria-pressed={isOn}
      onClick={() => editor.set({ picking: isOn ? null : { path, wants, named } })}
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
