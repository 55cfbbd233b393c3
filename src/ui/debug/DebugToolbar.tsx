import { Key } from '../Page.tsx';

export type DebugCommand = 'pause' | 'step' | 'back' | 'clicks';

export const DEBUG_KEYS: ReadonlyMap<string, DebugCommand> = new Map([
  ['Comma', 'back'],
  ['Period', 'step'],
  ['KeyI', 'clicks'],
]);

export interface DebugToolbarProps {
  paused: boolean;
  canGoBack: boolean;
  clicksInspect: boolean;
  onCommand(command: DebugCommand): void;
}

export function DebugToolbar({ paused, canGoBack, clicksInspect, onCommand }: DebugToolbarProps) {
  const does = (command: DebugCommand) => ({
    onClick: () => onCommand(command),
    // With the focus, a button would take Space from the pause.
    onMouseDown: (event: MouseEvent) => event.preventDefault(),
  });
  return (
    <div class="debug-toolbar" data-repeats>
      <button type="button" disabled={!canGoBack} title="Counts as a retry" {...does('back')}>
        Go back <kbd>,</kbd>
      </button>
      <button type="button" {...does('pause')}>
        {paused ? 'Run' : 'Pause'} <Key action="pause" />
      </button>
      <button type="button" {...does('step')}>
        Step <kbd>.</kbd>
      </button>
      <button type="button" aria-pressed={clicksInspect} {...does('clicks')}>
        Inspect <kbd>I</kbd>
      </button>
    </div>
  );
}
