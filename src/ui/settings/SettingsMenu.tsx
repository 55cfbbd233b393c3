import { useLayoutEffect, useState } from 'preact/hooks';
import type { Input } from '../../input/input.ts';
import { changeSettings, type Settings } from '../../storage/settings.ts';
import { Menu } from '../menus/Menu.tsx';
import { useControls } from '../Page.tsx';
import { BindingsTable } from './BindingsTable.tsx';
import { fieldsFor } from './fields.tsx';
import { PadLayoutTable } from './PadLayoutTable.tsx';
import { SavedData } from './SavedData.tsx';
import './settings.css';

const PAGES = ['Sound and comfort', 'Controls', 'Sticks', 'Gamepad layout', 'Saved data'] as const;

interface SettingsMenuProps {
  input: Input;
  settings: Settings;
  /** Opens a replay or a level that was given to Import. */
  onFile(file: File): void;
  onClose(): void;
}

/** Fills the page. A change is saved and takes effect at once. While it is open, the screen beneath hears no action. */
export function SettingsMenu({ input, settings, onFile, onClose }: SettingsMenuProps) {
  const [page, setPage] = useState<(typeof PAGES)[number]>(PAGES[0]);
  const { bindings } = useControls();
  useLayoutEffect(() => {
    input.suspended = true;
    return () => {
      input.suspended = false;
    };
  }, [input]);
  const { slider, toggle, quality } = fieldsFor(settings);

  return (
    <Menu class="overlay settings" label="Settings" onBack={onClose}>
      <div class="title-column">
        <h1>Settings</h1>
        <nav class="choices">
          {PAGES.filter((name) => name !== 'Gamepad layout' || input.pad).map((name) => (
            <button key={name} type="button" class="choice" aria-current={name === page} onClick={() => setPage(name)}>
              {name}
            </button>
          ))}
          <button type="button" class="choice primary" onClick={onClose}>
            Back
          </button>
        </nav>
      </div>
      <div class="sheet" key={page}>
        <h2>{page}</h2>
        {page === 'Sound and comfort' && (
          <div class="fields">
            {slider('masterVolume', 'Volume')}
            {slider('effectsVolume', 'Effects')}
            {slider('musicVolume', 'Music')}
            {slider('shake', 'Screen shake')}
            {slider('gameSpeed', 'Game speed')}
            {slider('hudScale', 'HUD size')}
            {toggle('flashes', 'Bright flashes')}
            {toggle('blood', 'Blood')}
            {toggle('patterns', 'Patterns on the body diagram')}
            {quality('Picture quality')}
          </div>
        )}
        {page === 'Controls' && (
          <BindingsTable
            input={input}
            bindings={bindings}
            onChange={(rebound) => changeSettings(settings, { bindings: rebound })}
          />
        )}
        {page === 'Sticks' && (
          <div class="fields">
            {slider('moveDeadZone', 'Left stick’s dead zone')}
            {slider('aimDeadZone', 'Right stick’s dead zone')}
            {toggle('aimAssist', 'Aim assist')}
            <p class="hint">
              Raise a dead zone if a gamepad moves or aims by itself. Aim assist works for gamepad and touch, never for
              the mouse.
            </p>
          </div>
        )}
        {page === 'Gamepad layout' && input.pad && <PadLayoutTable input={input} settings={settings} pad={input.pad} />}
        {page === 'Saved data' && <SavedData onOtherFile={onFile} />}
      </div>
    </Menu>
  );
}
