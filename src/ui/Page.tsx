import { type ComponentChildren, createContext } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import type { MenuSound } from '../audio/audio.ts';
import { type Action, type Bindings, DEFAULT_BINDINGS } from '../input/actions.ts';
import type { Input } from '../input/input.ts';
import { keyFor } from '../input/keyNames.ts';
import type { Settings } from '../storage/settings.ts';
import { ZonePatterns } from './diagram/ZonePatterns.tsx';
import { classes } from './format.ts';

const BindingsContext = createContext(DEFAULT_BINDINGS);
const SoundContext = createContext<(sound: MenuSound) => void>(() => undefined);

export const useBindings = (): Bindings => useContext(BindingsContext);
export const useMenuSound = () => useContext(SoundContext);

/** The player's own key for an action. */
export const Key = ({ action }: { action: Action }) => <kbd>{keyFor(action, useBindings())}</kbd>;

interface PageProps {
  settings: Settings;
  input: Input;
  onSound(sound: MenuSound): void;
  children: ComponentChildren;
}

/** What every screen stands in: the player's settings, keys and menu sounds. */
export function Page({ settings, input, onSound, children }: PageProps) {
  useLayoutEffect(() => {
    document.documentElement.style.setProperty('--hud-scale', String(settings.hudScale));
  }, [settings.hudScale]);

  return (
    <BindingsContext.Provider value={input.bindings}>
      <SoundContext.Provider value={onSound}>
        <div class={classes('page', settings.patterns && 'patterns')} data-input={input.mode}>
          <ZonePatterns />
          {children}
          <div class="drop-hint">Drop to play</div>
        </div>
      </SoundContext.Provider>
    </BindingsContext.Provider>
  );
}
