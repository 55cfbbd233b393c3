import { SettingsMenu } from '../../ui/settings/SettingsMenu.tsx';
import type { Shell } from '../screen.ts';

export const SettingsFor = ({ shell, onClose }: { shell: Shell; onClose(): void }) => (
  <SettingsMenu input={shell.input} settings={shell.settings} onFile={(file) => shell.open([file])} onClose={onClose} />
);
