import { type ComponentChildren, createContext } from 'preact';
import { useContext, useLayoutEffect, useReducer } from 'preact/hooks';
import type { MenuSound } from '../audio/audio.ts';
import { type Action, DEFAULT_BINDINGS } from '../input/actions.ts';
import type { Input } from '../input/input.ts';
import { keyFor } from '../input/keyNames.ts';
import { type Settings, settingsChanged } from '../storage/settings.ts';
import { browserStore } from '../storage/store.ts';
import { ZonePatterns } from './diagram/ZonePatterns.tsx';
import { classes } from './format.ts';
import { Notices } from './settings/Notices.tsx';
import { TouchControls } from './touch/TouchControls.tsx';

type Controls = Pick<Input, 'bindings' | 'device'>;

const ControlsContext = createContext<Controls>({ bindings: DEFAULT_BINDINGS, device: 'keyboard' });
const SoundContext = createContext<(sound: MenuSound) => void>(() => undefined);

/** The player's bindings, and the device in use. Whatever calls it is rendered again when settings change. */
export const useControls = (): Controls => useContext(ControlsContext);
export const useMenuSound = () => useContext(SoundContext);

/** Names the keys in it as another player at this screen has them. */
export const WithControls = ({ of: { bindings, device }, children }: { of: Controls; children: ComponentChildren }) => (
  <ControlsContext.Provider value={{ bindings, device }}>{children}</ControlsContext.Provider>
);

/** The player's own key or button for an action. */
export function Key({ action }: { action: Action }) {
  const { bindings, device } = useControls();
  return <kbd data-action={action}>{keyFor(action, bindings, device)}</kbd>;
}

interface PageProps {
  settings: Settings;
  input: Input;
  onSound(sound: MenuSound): void;
  children: ComponentChildren;
}

/** What every screen stands in: the player's settings, controls, notices and menu sounds. */
export function Page({ settings, input, onSound, children }: PageProps) {
  const [, renderAgain] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const stops = [input.renamed, settingsChanged, browserStore.noticesChanged].map((signal) =>
      signal.listen(renderAgain),
    );
    return () => {
      for (const stop of stops) stop();
    };
  }, [input]);
  useLayoutEffect(() => {
    document.documentElement.style.setProperty('--hud-scale', String(settings.hudScale));
  }, [settings.hudScale]);

  const { bindings, device, mode } = input;
  useLayoutEffect(() => {
    // For the editor's styles, since it stands outside the page.
    document.documentElement.dataset.device = device;
    document.body.classList.toggle('hides-cursor', mode === 'live' || device === 'gamepad');
  }, [mode, device]);
  return (
    <ControlsContext.Provider value={{ bindings, device }}>
      <SoundContext.Provider value={onSound}>
        <div class={classes('page', settings.patterns && 'patterns')} data-input={mode} data-device={device}>
          <ZonePatterns />
          {device === 'touch' && mode !== 'menu' && <TouchControls input={input} />}
          {children}
          <Notices store={browserStore} />
          <div class="drop-hint">Drop to play</div>
        </div>
      </SoundContext.Provider>
    </ControlsContext.Provider>
  );
}
