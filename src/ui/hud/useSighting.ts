import { useRef } from 'preact/hooks';
import type { Frame } from '../../sim/frame/frame.ts';
import { type Sighting, sightingOf } from '../diagram/tells.ts';

/**
 * The selected enemy as the squad sees it. One that limps out of sight stays as it was last seen, since a live diagram
 * would tell what happens to it there.
 */
export function useSighting(frame: Frame, id: string | null): Sighting | undefined {
  const last = useRef<{ sighting: Sighting; tick: number }>(undefined);
  const now = id === null ? undefined : sightingOf(frame, id);
  if (now?.unit.seen) {
    last.current = { sighting: now, tick: frame.tick };
    return now;
  }
  if (!now || now.unit.down || !last.current || last.current.tick > frame.tick) return undefined;
  const { unit } = last.current.sighting;
  if (unit.id !== id || unit.wounds.length === 0) return undefined;
  return { unit: { ...unit, seen: false, opening: null, statuses: {} }, card: undefined };
}
