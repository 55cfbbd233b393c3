// Which zone a called shot is best spent on. It goes only by what the survivor can read, so the choice gives nothing away.
import { toTicks, ZONES, type Zone } from '../content/vocabulary.ts';
import type { Frame, UnitDetail } from '../sim/frame/frame.ts';
import { armorEstimate, perceptionTier } from './diagram/mappings.ts';
import { readOpening, type Sighting, sightingOf } from './diagram/tells.ts';

/** A press this soon after the last moves the call on to the next zone. */
const AGAIN_TICKS = toTicks(0.7);

export interface BestZone {
  readonly zone: Zone;
  readonly reason: 'open' | 'opening' | 'mask' | 'shield' | 'armor';
}

export function bestZone(sighting: Sighting, survivor: UnitDetail): BestZone {
  const { unit } = sighting;
  const tier = perceptionTier(survivor.perception);
  const opening = readOpening(sighting, tier);
  if (opening?.zone) return { zone: opening.zone, reason: opening.isOpen ? 'open' : 'opening' };
  if (unit.masked) return { zone: 'head', reason: 'mask' };
  const shielded = unit.guardArc > 0 && !unit.monster ? (unit.front?.zones ?? []) : [];
  const bare = ZONES.filter((zone) => !shielded.includes(zone));
  const armor = (zone: Zone) => armorEstimate(unit.armor[zone], tier);
  // Of zones that seem alike, the head is first, and takes double damage.
  const [zone = 'head'] = bare.toSorted((a, b) => armor(a) - armor(b));
  return { zone, reason: shielded.length > 0 && bare.length > 0 ? 'shield' : 'armor' };
}

/** Turns presses of Call a shot into zones: the best one, and on each quick press after that the next. */
export class ZonePicker {
  #pressedAt = -Infinity;

  pick(frame: Frame, enemy: string): Zone | undefined {
    const [sighting, survivor] = [sightingOf(frame, enemy), frame.detail(frame.steered)];
    const since = frame.tick - this.#pressedAt;
    this.#pressedAt = frame.tick;
    if (!sighting || !survivor) return undefined;
    const { calledShot } = survivor;
    if (calledShot?.unit !== enemy || since < 0 || since > AGAIN_TICKS) return bestZone(sighting, survivor).zone;
    return ZONES[(ZONES.indexOf(calledShot.zone) + 1) % ZONES.length];
  }
}
