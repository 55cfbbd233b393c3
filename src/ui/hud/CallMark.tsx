import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Point, ZONES } from '../../content/vocabulary.ts';
import type { Frame, UnitDetail } from '../../sim/frame/frame.ts';
import { bestZone } from '../calledShots.ts';
import { sightingOf } from '../diagram/tells.ts';
import { capitalized, classes, secondsLeft } from '../format.ts';
import { Key } from '../Page.tsx';

interface CallMarkProps {
  frame: Frame;
  enemy: string | null;
  /** Where the crosshair is on the page. */
  crosshair(): Point | null;
}

function markFor(frame: Frame, survivor: UnitDetail, enemy: string | null) {
  const { calledShot, calledShotRecharge } = survivor;
  const id = calledShot?.unit ?? enemy;
  const sighting = id === null ? undefined : sightingOf(frame, id);
  if (!sighting?.unit.seen || sighting.unit.down || sighting.unit.side !== 'enemy' || survivor.down) return null;
  if (calledShotRecharge > 0) return <p class="recharging">Call in {secondsLeft(calledShotRecharge)}</p>;
  const { zone, reason } = bestZone(sighting, survivor);
  const isOpening = reason === 'open' || reason === 'opening';
  const timing = <small>{reason === 'open' ? 'open' : 'soon'}</small>;
  if (calledShot)
    return (
      <p class={classes('called', reason === 'open' && zone === calledShot.zone && 'open')}>
        <span class="steps">
          {ZONES.map((step) => (
            <i key={step} class={classes(step === calledShot.zone && 'chosen')} />
          ))}
        </span>
        <b>{capitalized(calledShot.zone)}</b> {isOpening && zone === calledShot.zone && timing}
      </p>
    );
  return isOpening ? (
    <p class={classes(reason === 'open' && 'open')}>
      <Key action="callShot" /> {capitalized(zone)} {timing}
    </p>
  ) : null;
}

/** Beside the crosshair: the zone that is called, the wait for the next call, or an opening that is worth one. */
export function CallMark({ frame, enemy, crosshair }: CallMarkProps) {
  const holder = useRef<HTMLDivElement>(null);
  // The panels are drawn less often than the crosshair moves.
  useLayoutEffect(() => {
    let request = 0;
    const follow = () => {
      const [x, y] = crosshair() ?? [innerWidth / 2, innerHeight / 2];
      if (holder.current?.firstChild) holder.current.style.translate = `${x}px ${y}px`;
      request = requestAnimationFrame(follow);
    };
    follow();
    return () => cancelAnimationFrame(request);
  });
  const survivor = frame.detail(frame.steered);
  return (
    <div id="call-mark" ref={holder}>
      {survivor && markFor(frame, survivor, enemy)}
    </div>
  );
}
