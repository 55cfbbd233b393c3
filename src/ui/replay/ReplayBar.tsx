import type { ComponentChildren } from 'preact';
import type { OpenReplay } from '../../replay/openReplay.ts';
import { Key, useControls } from '../Page.tsx';
import type { ReplayActions } from './actions.ts';
import { Hints } from './Hints.tsx';
import { CAMERA_ACTION } from './keys.ts';
import { PAD_BUTTONS } from './pad.ts';
import { type Playback, SPEEDS } from './playback.ts';
import { Timeline, timeOf } from './Timeline.tsx';

const ICONS = {
  play: 'M4 2l10 6-10 6z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  again: 'M8 2.5a6 6 0 1 1-6 6h2.2A3.8 3.8 0 1 0 8 4.7V7L3.5 3.6 8 .2z',
  back: 'M2 3h2v10H2zM14 3v10L5 8z',
  forward: 'M12 3h2v10h-2zM2 3l9 5-9 5z',
  slower: 'M3 7h10v2H3z',
  faster: 'M3 7h4V3h2v4h4v2H9v4H7V9H3z',
};

interface IconButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

const IconButton = ({ icon, label, ...rest }: IconButtonProps) => (
  <button type="button" aria-label={label} title={label} data-repeats {...rest}>
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[icon]} />
    </svg>
  </button>
);

interface ReplayBarProps extends ReplayActions {
  playback: Playback;
  replay: OpenReplay;
  /** A notice, which takes the place of the keyboard's hints. */
  children: ComponentChildren;
}

export function ReplayBar({ playback, replay, children, ...actions }: ReplayBarProps) {
  const { speed, camera, tick } = playback;
  const onPad = useControls().device === 'gamepad';
  const toggle =
    tick >= replay.length
      ? ({ icon: 'again', label: 'Play again' } as const)
      : playback.paused
        ? ({ icon: 'play', label: 'Play' } as const)
        : ({ icon: 'pause', label: 'Pause' } as const);
  return (
    <section class="replay-bar" aria-label="Replay controls">
      <Timeline playback={playback} replay={replay} />
      <IconButton icon="back" label="Previous moment" onClick={() => playback.skip(-1)} />
      <IconButton {...toggle} onClick={actions.onToggle} />
      <IconButton icon="forward" label="Next moment" onClick={() => playback.skip(1)} />
      <span class="replay-time">
        <b>{timeOf(tick)}</b> / {timeOf(replay.length)}
      </span>
      <IconButton
        icon="slower"
        label="Slower"
        disabled={speed === SPEEDS[0]}
        onClick={() => playback.changeSpeed(-1)}
      />
      <output aria-label="Speed">{speed}×</output>
      <IconButton
        icon="faster"
        label="Faster"
        disabled={speed === SPEEDS.at(-1)}
        onClick={() => playback.changeSpeed(1)}
      />
      {children}
      <Hints />
      <button type="button" aria-pressed={camera.place !== null} onClick={() => camera.toggle()}>
        Free camera <Key action={onPad ? PAD_BUTTONS.camera : CAMERA_ACTION} />
      </button>
      <button type="button" onClick={actions.onSave}>
        Save {onPad && <Key action={PAD_BUTTONS.save} />}
      </button>
      <button type="button" onClick={actions.onExit}>
        Close <Key action={onPad ? PAD_BUTTONS.leave : 'menu'} />
      </button>
    </section>
  );
}
