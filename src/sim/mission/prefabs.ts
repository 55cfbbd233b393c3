// What each kind of entity is made of. This is the one place where a unit's stats turn into what it can do.

import { isUnarmed, type WeaponSpec } from '../../content/catalog.ts';
import type { UnitSpec } from '../core/units.ts';
import type { ComponentName } from '../world.ts';

export type Prefab = readonly ComponentName[];

export const PROP: Prefab = ['Identity', 'Position', 'Velocity', 'Solid', 'Fragile', 'Explosive'];
export const PICKUP: Prefab = ['Identity', 'Position', 'Pickup'];
export const EXIT: Prefab = ['Identity', 'Position', 'Exit'];

/** Survivors, soldiers and monsters share one body. While it is on its feet it is also `Standing` and `Solid`. */
const BODY: Prefab = [
  ...(['Identity', 'Unit', 'Faction', 'Position', 'Facing', 'Velocity', 'Controls', 'Gait', 'Eyes'] as const),
  ...(['Health', 'Armor', 'WoundEffects', 'StatusEffects', 'Weapons'] as const),
];
const SURVIVOR: Prefab = [
  'Survivor',
  'Route',
  'Pouch',
  'Dodge',
  'NoisySprint',
  'Care',
  'CalledShot',
  'Hardened',
  'Stride',
];
const OUTSIDER: Prefab = ['Provokable', 'EndlessAmmo'];
const MONSTER: Prefab = ['Deck', 'CardPlay', 'WearsDown', 'Smashes', 'Hardened', 'Immovable'];
const BRAIN: Prefab = ['Senses', 'Mind', 'Route'];

export function unitPrefab(spec: UnitSpec, weapon: WeaponSpec, patrols: boolean): Prefab {
  const { tactics } = spec;
  const holdsWeapon = weapon.hands > 0;
  const isSurvivor = spec.side === 'squad';
  const isMonster = spec.deck !== undefined;
  const thinks = spec.ai !== 'off';
  const walks = spec.ai === 'on';
  const hasOwnBrain = thinks && !isSurvivor;
  const isCivilian = hasOwnBrain && !isMonster && isUnarmed(weapon);
  const isSoldier = hasOwnBrain && !isMonster && !isCivilian && walks;
  const huntsBySound = isMonster && spec.hearing > 0;
  const throws = tactics.grenadeSeconds > 0 && Object.values(spec.grenades).some((count) => count > 0);
  const parts: [applies: boolean, Prefab][] = [
    [true, BODY],
    [isSurvivor, SURVIVOR],
    [!isSurvivor, OUTSIDER],
    [isMonster, MONSTER],
    [holdsWeapon && !isMonster, ['HoldsWeapon']],
    [holdsWeapon && !isSurvivor, ['DropsGun']],
    [!walks, ['Immovable']],
    [(spec.front?.armor ?? 0) > 0, ['Guarded']],
    [isMonster && spec.reactionCards.length > 0, ['Reacts']],
    [Boolean(spec.reflexes?.length), ['Reflexes']],

    [thinks, BRAIN],
    [thinks && !walks, ['Stationary']],
    [walks && tactics.fleesGrenades, ['FleesGrenades']],
    [thinks && isSurvivor, ['Mate', 'ReadsDanger']],
    [hasOwnBrain, ['Lookout', huntsBySound ? 'HuntsBySound' : 'Ears', patrols ? 'Patrol' : 'Post']],
    [hasOwnBrain && isMonster && !huntsBySound, ['Tracker']],
    [hasOwnBrain && isMonster && !patrols, ['MovesLair']],
    [walks && isMonster, ['Dashes']],
    [thinks && !isMonster, ['Attacker']],
    [thinks && !isMonster && tactics.aimSeconds > 0, ['Sniper']],
    [hasOwnBrain && !isMonster && throws, ['Grenadier', 'Pouch']],
    [isSoldier, tactics.takesCover ? ['Soldier', 'TakesCover'] : ['Soldier']],
    [isSoldier && tactics.nerve > 0, ['Morale']],
    [isSoldier && tactics.medic, ['Medic', 'Care']],
    [hasOwnBrain && tactics.officer, ['Officer']],
    [hasOwnBrain && tactics.spareMasks > 0, ['HandsOutMasks']],
    [hasOwnBrain && tactics.maskSeconds > 0 && !spec.mask, ['CarriesMask']],
    [isCivilian, ['Civilian']],
    [hasOwnBrain && spec.side === 'neutral' && spec.follows, ['WaitsForSquad']],
  ];
  return parts.flatMap(([applies, prefab]) => (applies ? prefab : []));
}
