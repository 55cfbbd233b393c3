import { useLayoutEffect, useState } from 'preact/hooks';
import { ACTION_NAMES, ACTIONS, type Action, type Bindings, DEFAULT_BINDINGS, isPadCode } from '../../input/actions.ts';
import { codesOn, isReserved, rebind } from '../../input/bindings.ts';
import type { Input } from '../../input/input.ts';
import { keyName } from '../../input/keyNames.ts';
import type { Settings } from '../../storage/settings.ts';
import { ConfirmButton } from '../menus/ConfirmButton.tsx';

const COLUMNS = [
  { name: 'Key', onPad: false, index: 0 },
  { name: 'Other key', onPad: false, index: 1 },
  { name: 'Gamepad', onPad: true, index: 0 },
] as const;
const ADVICE = 'Choose a slot, then press its new key or button.';

interface Slot {
  action: Action;
  column: (typeof COLUMNS)[number];
}

interface BindingsTableProps {
  input: Input;
  bindings: Bindings;
  onChange(rebound: Settings['bindings']): void;
}

export function BindingsTable({ input, bindings, onChange }: BindingsTableProps) {
  const [open, setOpen] = useState<Slot | null>(null);
  const [status, setStatus] = useState(ADVICE);
  const codeIn = ({ action, column }: Slot) => codesOn(column.onPad, action, bindings).at(column.index);

  /** Returns what to tell the player. */
  function fill(slot: Slot, pressed: string): string {
    const code = pressed === 'Delete' ? undefined : pressed;
    if (code !== undefined) {
      if (DEFAULT_BINDINGS.menu.includes(code) || isPadCode(code) !== slot.column.onPad) return 'Nothing was changed.';
      if (isReserved(code)) return `${keyName(code) || 'That key'} is kept for the menus or the browser.`;
    }
    const [name, old] = [ACTION_NAMES[slot.action], codeIn(slot)];
    const { rebound, displaced } = rebind(bindings, slot.action, old, code);
    onChange(rebound);
    if (!code) return `The slot for “${name}” is empty.`;
    const exchange =
      displaced && ` “${ACTION_NAMES[displaced]}” had it, and ${old ? `now has ${keyName(old)}` : 'has lost it'}.`;
    return `“${name}” is on ${keyName(code)}.${exchange ?? ''}`;
  }

  useLayoutEffect(() => {
    if (!open) return;
    input.catcher = (code) => {
      input.catcher = null;
      setOpen(null);
      setStatus(fill(open, code));
    };
    return () => {
      input.catcher = null;
    };
  }, [open, bindings]);

  const listen = (slot: Slot) => {
    setOpen(slot);
    const wanted = slot.column.onPad ? 'a gamepad button' : 'a key, or a mouse button on the slot,';
    const cancel = keyName(codesOn(input.device === 'gamepad', 'menu', bindings)[0]);
    setStatus(`Press ${wanted} for “${ACTION_NAMES[slot.action]}”. ${cancel} cancels, and Delete empties the slot.`);
  };
  const reset = () => {
    onChange({});
    setStatus('All controls are back to their defaults.');
  };
  const cell = (slot: Slot) => {
    const code = codeIn(slot);
    const isOpen = open?.action === slot.action && open.column === slot.column;
    const label = `${ACTION_NAMES[slot.action]}, ${slot.column.name.toLowerCase()}: ${code ? keyName(code) : 'none'}`;
    return (
      <td key={slot.column.name}>
        <button
          type="button"
          class="slot"
          aria-label={label}
          aria-pressed={isOpen}
          data-listening={isOpen || undefined}
          onClick={() => listen(slot)}
        >
          {isOpen ? 'Press…' : code ? keyName(code) : '–'}
        </button>
      </td>
    );
  };

  return (
    <>
      <div class="bindings-status">
        <p role="status">{status}</p>
        <ConfirmButton class="slot" question="Really reset?" onConfirm={reset}>
          Reset all
        </ConfirmButton>
      </div>
      <div class="bindings">
        <table>
          <thead>
            <tr>
              <th scope="col">Action</th>
              {COLUMNS.map(({ name }) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ACTIONS.filter((action) => action !== 'menu').map((action) => (
              <tr key={action} class={codesOn(false, action, bindings).length === 0 ? 'unbound' : undefined}>
                <th scope="row">{ACTION_NAMES[action]}</th>
                {COLUMNS.map((column) => cell({ action, column }))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
