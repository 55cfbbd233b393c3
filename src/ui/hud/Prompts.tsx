import { useLayoutEffect } from 'preact/hooks';
import type { GrenadeSpec } from '../../content/catalog.ts';
import { TICKS_PER_SECOND, toTicks } from '../../content/vocabulary.ts';
import type { Frame, UnitDetail } from '../../sim/frame/frame.ts';
import { percent } from '../format.ts';
import { KeyedText, PauseHelp } from '../KeyedText.tsx';
import { withThe } from '../names.ts';
import { Key, useControls } from '../Page.tsx';
import { needOf } from './needs.ts';
import { useReadiedGrenade } from './useReadiedGrenade.ts';

const BANNER_SECONDS = { least: 3, perCharacter: 0.05 };

/** The level's name and briefing, which pass once there has been time to read them. */
export function Banner({ frame: { level, tick }, briefed }: { frame: Frame; briefed?: boolean }) {
  const briefing = briefed ? '' : (level.briefing ?? '');
  if (tick > toTicks(BANNER_SECONDS.least + briefing.length * BANNER_SECONDS.perCharacter)) return null;
  return (
    <header class="banner">
      <h1>{level.name}</h1>
      <p>
        <KeyedText text={briefing} />
      </p>
      <p class="turn-hint hint">Turn your phone sideways to see farther.</p>
    </header>
  );
}

/** Something that one key does, and that the menu does for a player without a keyboard. */
export const Offer = ({ shortcut, text }: { shortcut: string; text: string }) => (
  <p class="panel">
    {useControls().device === 'keyboard' ? <kbd>{shortcut}</kbd> : 'The menu'} {text}
  </p>
);

export const PauseBanner = ({ onResume }: { onResume(): void }) => (
  <header class="pause-banner panel">
    <h1>Tactical pause</h1>
    <button type="button" onClick={onResume}>
      <Key action="pause" /> Resume
    </button>
    <p>
      <PauseHelp />
    </p>
  </header>
);

function describeUse({ action, name }: NonNullable<UnitDetail['canUse']>): string {
  switch (action) {
    case 'revive':
      return `Hold to revive ${name}`;
    case 'take':
      return `Take ${name}`;
    case 'switch':
      return name || 'Flip the switch';
    case 'locked':
      return name ? `Locked: needs ${withThe(name)}` : 'Locked';
  }
}

export function advice(survivor: UnitDetail, readied: GrenadeSpec | null) {
  const { activity, progress, fuse, readyGrenade, canUse } = survivor;
  if (activity === 'cooking')
    return (
      <>
        {readyGrenade?.name} {fuse !== null && <b>{(fuse / TICKS_PER_SECOND).toFixed(1)}s</b>}
        <Key action="reload" /> puts the pin back
      </>
    );
  if (activity === 'healing' || activity === 'reviving')
    return (
      <>
        {activity === 'healing' ? 'Healing' : 'Reviving'}
        <span class="bar">
          <i style={{ width: percent(progress) }} />
        </span>
      </>
    );
  if (readied)
    return (
      <>
        <Key action="throw" /> {readied.name}
      </>
    );
  if (canUse)
    return (
      <>
        {canUse.action !== 'locked' && <Key action="use" />} {describeUse(canUse)}
      </>
    );
  const need = needOf(survivor);
  return need && <KeyedText text={need} />;
}

/** What the survivor is in the middle of, or could do here. */
export function Prompt({ frame, survivor }: { frame: Frame; survivor: UnitDetail }) {
  const readied = useReadiedGrenade(survivor, frame.tick);
  const use = survivor.canUse?.action;
  // For the look of the touch Use button, which stands outside the HUD.
  useLayoutEffect(() => {
    if (use) document.documentElement.dataset.use = use;
    return () => document.documentElement.removeAttribute('data-use');
  }, [use]);
  const content = survivor.down ? null : advice(survivor, readied);
  return content && <p class="prompt panel">{content}</p>;
}
