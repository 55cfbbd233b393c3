import type { Device } from '../input/actions.ts';
import { pointsInPause } from '../input/bindings.ts';
import { keyForName } from '../input/keyNames.ts';
import { useControls } from './Page.tsx';

/** A level's text, with `{throw}`, `{move}` and the like shown as the player's own keys or buttons. */
export function KeyedText({ text }: { text: string }) {
  const { bindings, device } = useControls();
  const pieces = text.split(/(\{[\w ]+\})/).map((piece, index) => {
    const key = index % 2 === 1 && keyForName(piece.slice(1, -1), bindings, device);
    return key ? <kbd key={index}>{key}</kbd> : piece;
  });
  return <>{pieces}</>;
}

const PAUSE_HELP: Record<Device, readonly [string, string]> = {
  keyboard: [
    'Click an enemy or press {inspect} to read it. Right click to go there.',
    'Hold {throw} to plan a throw. {move} and Enter pick a zone.',
  ],
  gamepad: [
    '{aim} points, {fire} picks, {dodge} goes there. {inspect} reads the next enemy.',
    'Hold {throw} to plan a throw. {move} and {use} pick a zone.',
  ],
  touch: [
    'Tap an enemy to read it, then a zone to call a shot.',
    'Hold a spot to go there. Drag {throw} to plan a throw.',
  ],
};

/** For a player who has put the pause itself on a mouse button. */
const HELP_WITHOUT: Record<string, string> = {
  Mouse0: 'Press {inspect} to read an enemy. Right click to go there.',
  Mouse2: 'Click an enemy or press {inspect} to read it. Click the ground to go there.',
};

/** How to work the tactical pause with the device in use. */
export function PauseHelp() {
  const { device, bindings } = useControls();
  const [usual, second] = PAUSE_HELP[device];
  const taken =
    device === 'keyboard' ? Object.keys(HELP_WITHOUT).find((code) => !pointsInPause(code, bindings)) : undefined;
  const first = taken ? HELP_WITHOUT[taken] : usual;
  return (
    <>
      <KeyedText text={first} />
      <br />
      <KeyedText text={second} />
    </>
  );
}
