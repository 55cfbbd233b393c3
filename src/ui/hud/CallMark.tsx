import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Point, ZONES } from '../../content/vocabulary.ts';
import type { Frame, UnitDetail } from '../../sim/frame/frame.ts';
import { bestZone } from '../calledShots.ts';
import { sightingOf } from '../diagram/tells.ts';
import { capitalized, classes, secondsLeft } from '../format.ts';
import { Key } from '../Page.tsx';
import { type Disc, placeBeside } from './beside.ts';

interface CallMarkProps {
  frame: Frame;
  enemy: string | null;
  toScreen(position: Point): Point;
}

/** Limbs, horns and plates reach this many times a unit's radius. */
const FIGURE_REACH = 2.2;

function markFor(frame: Frame, survivor: UnitDetail, id: string | null) {
  const { calledShot, calledShotRecharge } = survivor;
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

/** Beside the enemy: the zone that is called, the wait for the next call, or an opening that is worth one. */
export function CallMark({ frame, enemy, toScreen }: CallMarkProps) {
  const holder = useRef<HTMLDivElement>(null);
  const side = useRef(0);
  const survivor = frame.detail(frame.steered);
  const subject = survivor?.calledShot?.unit ?? enemy;

  function discOf(id: string): Disc | undefined {
    const unit = frame.unit(id);
    if (!unit) return undefined;
    const at = toScreen([unit.x, unit.y]);
    return { at, radius: toScreen([unit.x + unit.radius * FIGURE_REACH, unit.y])[0] - at[0] };
  }

  // The panels are drawn less often than the enemy moves.
  useLayoutEffect(() => {
    const mark = holder.current;
    if (!mark?.firstChild || subject === null) return;
    const size: Point = [mark.offsetWidth, mark.offsetHeight];
    let request = 0;
    const follow = () => {
      const [target, steered] = [discOf(subject), discOf(frame.steered)];
      if (!target || !steered) return;
      const place = placeBeside(target, steered, size, [innerWidth, innerHeight], side.current);
      side.current = place.side;
      mark.style.translate = `${place.at[0] - size[0] / 2}px ${place.at[1] - size[1] / 2}px`;
      request = requestAnimationFrame(follow);
    };
    follow();
    return () => cancelAnimationFrame(request);
  });

  return (
    <div id="call-mark" ref={holder}>
      {survivor && markFor(frame, survivor, subject)}
    </div>
  );
}
