import type { Input } from '../../input/input.ts';
import type { Settings } from '../../storage/settings.ts';
import { Menu } from '../menus/Menu.tsx';

/** Fills the page. Esc calls `onClose`, and reaches neither the screen nor a menu beneath. */
export const SettingsMenu = ({ onClose }: { input: Input; settings: Settings; onClose(): void }) => (
  <Menu class="overlay" label="Settings" onBack={onClose}>
    <button type="button" class="choice" onClick={onClose}>
      Back
    </button>
  </Menu>
);
