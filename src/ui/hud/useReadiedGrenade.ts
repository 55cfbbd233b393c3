import { useRef } from 'preact/hooks';
import type { GrenadeSpec } from '../../content/catalog.ts';
import { toTicks } from '../../content/vocabulary.ts';
import type { UnitDetail } from '../../sim/frame/frame.ts';

const NAMED_TICKS = toTicks(1.5);

/** The grenade that the survivor has just changed to. Its icon alone may not tell it from another kind. */
export function useReadiedGrenade({ id, readyGrenade }: UnitDetail, tick: number): GrenadeSpec | null {
  const last = useRef({ id, readyGrenade, at: -Infinity });
  if (last.current.id !== id || tick < last.current.at) last.current = { id, readyGrenade, at: -Infinity };
  else if (last.current.readyGrenade !== readyGrenade) last.current = { id, readyGrenade, at: tick };
  return tick - last.current.at < NAMED_TICKS ? readyGrenade : null;
}
