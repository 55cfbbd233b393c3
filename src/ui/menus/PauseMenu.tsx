import type { ComponentChildren } from 'preact';
import type { Frame } from '../../sim/frame/frame.ts';
import { KeyedText } from '../KeyedText.tsx';
import { type ChoiceList, Choices, CopyLink, FullScreen, Links } from './Choices.tsx';
import { ControlsList } from './ControlsList.tsx';
import { Menu } from './Menu.tsx';

interface PauseMenuProps {
  frame: Frame;
  eyebrow?: string;
  choices: ChoiceList;
  links: ChoiceList;
  /** An address that starts the same run. */
  link?: string;
  /** What one of the choices would cost. */
  warning?: string;
  notes?: ComponentChildren;
  children?: ComponentChildren;
}

export const PauseMenu = ({
  frame,
  eyebrow = 'Paused',
  choices,
  links,
  link,
  warning,
  notes,
  children,
}: PauseMenuProps) => (
  <Menu class="overlay pause-menu" label="Menu">
    <div class="title-column">
      <p class="eyebrow">
        {eyebrow} · seed {frame.seed}
      </p>
      <h1>{frame.level.name}</h1>
      <p class="briefing">
        <KeyedText text={frame.level.briefing ?? ''} />
      </p>
      <Choices choices={choices} />
      {warning && <p class="warning">{warning}</p>}
      <Links choices={links}>
        {link && <CopyLink link={link} />}
        <FullScreen />
      </Links>
      {children}
    </div>
    <div class="sheet">
      {notes}
      <h2>Controls</h2>
      <ControlsList />
    </div>
  </Menu>
);
