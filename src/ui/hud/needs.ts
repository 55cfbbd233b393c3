import type { CarriedWeapon, UnitDetail } from '../../sim/frame/frame.ts';

const isSpent = ({ spec, loaded, spare }: CarriedWeapon) => spec.type === 'gun' && loaded + spare === 0;

/** What the survivor lacks, and the control that really helps, as keyed text. */
export function needOf({ weapon, weapons, bleeding, medkits, wounds }: UnitDetail): string | null {
  const held = weapons.find(({ spec }) => spec.kind === weapon?.kind);
  if (held && isSpent(held)) {
    const hasAnother = weapons.some((other) => other.usable && !isSpent(other));
    return hasAnother ? 'Out of ammunition: {weapon} draws another weapon' : 'Out of ammunition: {melee} still strikes';
  }
  if (!bleeding) return null;
  if (medkits > 0) return 'Bleeding: {heal} stops it, and treats your worst wound';
  const isOnlyBleeding = wounds.every(({ zone }) => zone === 'torso');
  return isOnlyBleeding ? 'Bleeding: hold {heal} to bind it' : 'Bleeding: hold {heal} to bind wounds, worst first';
}
