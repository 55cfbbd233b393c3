import type { ComponentChildren } from 'preact';
import { KeyedText } from '../KeyedText.tsx';
import { Key, useControls } from '../Page.tsx';
import { viewerCommand } from './keys.ts';
import { PAD_BUTTONS } from './pad.ts';

function KeyboardHints() {
  const { bindings } = useControls();
  return (
    <p class="hint">
      <span>
        <Key action="pause" /> pause
      </span>
      {viewerCommand('ArrowLeft', bindings) && (
        <span>
          <kbd>←</kbd> <kbd>→</kbd> seek
        </span>
      )}
      {viewerCommand('ArrowUp', bindings) && (
        <span>
          <kbd>↑</kbd> <kbd>↓</kbd> speed
        </span>
      )}
      <span>
        <KeyedText text="{move} or drag to look, wheel to zoom" />
      </span>
    </p>
  );
}

const { toggle, back, forward, previousMoment, nextMoment, slower, faster, survivor } = PAD_BUTTONS;
const PAD_HINTS = [
  `{${toggle}} pause`,
  `{${back}} {${forward}} seek`,
  `{${previousMoment}} {${nextMoment}} moments`,
  `{${slower}} {${faster}} speed`,
  '{move} look',
  '{aim} zoom',
  `{${survivor}} survivor`,
  '{inspect} enemy',
];

const PadHints = () => (
  <p class="pad-hints">
    {PAD_HINTS.map((text) => (
      <span key={text}>
        <KeyedText text={text} />
      </span>
    ))}
  </p>
);

/** How to steer the replay with the device in use. Fingers need no telling. */
export function Hints(): ComponentChildren {
  const { device } = useControls();
  if (device === 'touch') return null;
  return device === 'gamepad' ? <PadHints /> : <KeyboardHints />;
}
