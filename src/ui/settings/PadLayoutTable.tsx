import { useLayoutEffect, useState } from 'preact/hooks';
import { PAD } from '../../input/actions.ts';
import type { Input } from '../../input/input.ts';
import { keyName } from '../../input/keyNames.ts';
import { assignSource, layoutOf, type PadControl, type RawPad, sourceMoved } from '../../input/padLayout.ts';
import { changeSettings, type Settings } from '../../storage/settings.ts';
import { ConfirmButton } from '../menus/ConfirmButton.tsx';

/** Every button of the pad is an answer, so none can cancel. Waiting does. */
const PATIENCE_MS = 6000;
const STICK_NAMES = {
  moveX: 'Left stick, to the right',
  moveY: 'Left stick, down',
  aimX: 'Right stick, to the right',
  aimY: 'Right stick, down',
} as const;

function sourceName(source = ''): string {
  if (source.startsWith('b')) return `Button ${source.slice(1)}`;
  return source ? `Axis ${source.slice(2)} ${source.startsWith('-') ? '−' : '+'}` : '–';
}

/** Lets the player say where a gamepad has each stick and button. */
export function PadLayoutTable({ input, settings, pad }: { input: Input; settings: Settings; pad: RawPad }) {
  const [open, setOpen] = useState<PadControl | null>(null);
  const layout = layoutOf(pad, settings.padLayouts);
  const names = {
    ...STICK_NAMES,
    ...Object.fromEntries(Object.entries(PAD).map(([name, code]) => [name, keyName(code)])),
  };
  const save = (chosen: typeof layout) =>
    changeSettings(settings, { padLayouts: { ...settings.padLayouts, [pad.id]: chosen } });

  useLayoutEffect(() => {
    if (!open) return;
    const before = input.pad ?? pad;
    const stop = () => {
      input.catcher = input.padCatcher = null;
      setOpen(null);
    };
    input.catcher = stop;
    input.padCatcher = (now) => {
      const source = sourceMoved(before, now);
      if (!source) return;
      stop();
      save(assignSource(layout, open, source));
    };
    const timer = setTimeout(stop, PATIENCE_MS);
    return () => {
      clearTimeout(timer);
      input.catcher = input.padCatcher = null;
    };
  }, [open]);

  const advice = pad.isStandard
    ? 'To move a stick or a button, choose its slot.'
    : 'The browser does not know this gamepad, so its layout is a guess. To mend it, choose a slot.';
  return (
    <>
      <div class="bindings-status">
        <p role="status">{open ? 'Push or press it now, or wait to cancel.' : advice}</p>
        <ConfirmButton class="slot" question="Really?" onConfirm={() => save({})}>
          Reset layout
        </ConfirmButton>
      </div>
      <div class="bindings">
        <table>
          <tbody>
            {(Object.entries(names) as [PadControl, string][]).map(([control, name]) => (
              <tr key={control}>
                <th scope="row">{name}</th>
                <td>
                  <button
                    type="button"
                    class="slot"
                    aria-label={`${name}: ${sourceName(layout[control])}`}
                    aria-pressed={control === open}
                    onClick={() => setOpen(control)}
                  >
                    {control === open ? 'Press…' : sourceName(layout[control])}
                  </button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
