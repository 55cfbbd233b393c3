// A grenade's older fields, such as `damage` and `cloudSeconds`, each stand for one effect.
import type { GrenadeEffect } from './effects.ts';
import { flash } from './grenades.ts';
import type { Changes } from './schema.ts';

interface Shorthand {
  readonly field: 'damage' | 'blindSeconds' | 'stunSeconds' | 'shards' | 'cloudSeconds';
  isFor(effect: GrenadeEffect): boolean;
  write(value: number, radius: number, old?: GrenadeEffect): GrenadeEffect;
}

const flashing = (field: Shorthand['field'], status: 'blind' | 'stun'): Shorthand => ({
  field,
  isFor: (effect) => 'status' in effect && effect.status === status,
  write: (seconds) => flash(status, seconds),
});

const SHORTHANDS: readonly Shorthand[] = [
  { field: 'damage', isFor: (effect) => 'blast' in effect, write: (blast) => ({ blast }) },
  flashing('blindSeconds', 'blind'),
  flashing('stunSeconds', 'stun'),
  { field: 'shards', isFor: (effect) => 'shards' in effect, write: (shards) => ({ shards }) },
  {
    field: 'cloudSeconds',
    isFor: (effect) => 'cloud' in effect,
    write: (seconds, radius, old) => ({ ...(old && 'cloud' in old ? old : { cloud: 'gas', radius }), seconds }),
  },
];

/** Each shorthand in `changes` replaces the effect that it stands for, or adds it. A 0 takes it away. */
export function withShorthand(start: GrenadeEffect[], changes: Changes<'grenades'>, radius: number): GrenadeEffect[] {
  return SHORTHANDS.reduce((effects, { field, isFor, write }) => {
    const value = changes[field];
    if (value === undefined) return effects;
    const place = effects.findIndex(isFor);
    const written = value > 0 ? [write(value, radius, effects[place])] : [];
    return place < 0 ? effects.concat(written) : effects.toSpliced(place, 1, ...written);
  }, start);
}
