import type { ComponentChildren } from 'preact';
import { classes } from '../../ui/format.ts';
import { type Command, shortcutOf } from '../commands.ts';
import type { EditorSession } from '../session.ts';
import { Icon, type IconName } from './Icon.tsx';

export interface PanelProps {
  session: EditorSession;
}

interface CommandButtonProps extends PanelProps {
  command: Command;
  icon?: IconName;
  class?: string;
  isOn?: boolean;
  disabled?: boolean;
  /** Without any, it shows its icon, or else its label. */
  children?: ComponentChildren;
}

export const CommandButton = ({ session, command, icon, isOn, disabled, children, ...rest }: CommandButtonProps) => (
  <button
    type="button"
    class={classes('ed-button', rest.class)}
    title={`${command.label} (${shortcutOf(command)})`}
    aria-label={command.label}
    aria-pressed={isOn}
    disabled={disabled}
    data-repeats={command.repeats || undefined}
    onClick={() => command.run(session)}
  >
    {icon && <Icon name={icon} />}
    {children ?? (icon ? null : command.label)}
  </button>
);
