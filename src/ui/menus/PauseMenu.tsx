import type { ComponentChildren } from 'preact';
import type { Frame } from '../../sim/frame/frame.ts';
import { KeyedText } from '../KeyedText.tsx';
import { Key } from '../Page.tsx';
import { ControlsList } from './ControlsList.tsx';
import { Menu } from './Menu.tsx';

interface PauseMenuProps {
  frame: Frame;
  onResume(): void;
  onRestart(): void;
  onQuit(): void;
  children?: ComponentChildren;
}

export const PauseMenu = ({ frame, onResume, onRestart, onQuit, children }: PauseMenuProps) => (
  <Menu class="overlay pause-menu" label="Menu">
    <div class="title-column">
      <p class="eyebrow">Paused · seed {frame.seed}</p>
      <h1>{frame.level.name}</h1>
      <p class="briefing">
        <KeyedText text={frame.level.briefing ?? ''} />
      </p>
      <nav class="choices">
        <button type="button" class="choice primary" onClick={onResume}>
          Resume <Key action="menu" />
        </button>
        <button type="button" class="choice" onClick={onRestart}>
          Restart <Key action="restart" />
        </button>
        <button type="button" class="choice" onClick={onQuit}>
          Title screen
        </button>
      </nav>
      {children}
    </div>
    <div class="sheet">
      <h2>Controls</h2>
      <ControlsList />
    </div>
  </Menu>
);
