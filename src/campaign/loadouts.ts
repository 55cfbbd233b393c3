import { type Catalog, entryOf } from '../content/catalog.ts';
import { NOISE } from '../content/rules.ts';
import type { UnitKind, UnitStats } from '../content/schema.ts';
import { ZONES } from '../content/vocabulary.ts';
import { DEFAULT_SIDEARM } from '../content/weapons.ts';
import { restatUnits, type Variant } from './variant.ts';

/** What a loadout does to the leader. It takes no grenade and no perception away, since missions teach with those. */
interface Kit {
  readonly weapon: string;
  readonly sidearm?: string;
  readonly extraGas?: number;
  readonly extraArmor?: number;
  readonly hpFactor?: number;
  readonly moveFactor?: number;
}

function equip(leader: UnitKind, kit: Kit, catalog: Catalog): UnitStats {
  const { weapon, sidearm = DEFAULT_SIDEARM, extraGas = 0, extraArmor = 0, hpFactor = 1, moveFactor = 1 } = kit;
  // A mission that hands out a quiet gun is built around it.
  const isQuiet = entryOf(catalog.weapons, leader.weapon).noise < NOISE.sprint;
  return {
    weapon,
    sidearm: isQuiet ? leader.weapon : sidearm,
    grenades: { ...leader.grenades, gas: (leader.grenades.gas ?? 0) + extraGas },
    armor: Object.fromEntries(ZONES.map((zone) => [zone, leader.armor[zone] + extraArmor])),
    hp: Math.ceil(leader.hp * hpFactor),
    move: leader.move * moveFactor,
  };
}

const withKit =
  (kit: Kit): Variant['apply'] =>
  (level) => {
    let equipped = false;
    return restatUnits(level, (unit, _entity, catalog) => {
      if (equipped || unit.faction !== 'squad') return {};
      equipped = true;
      return equip(unit, kit, catalog);
    });
  };

export const LOADOUTS: readonly Variant[] = [
  {
    id: 'standard',
    name: 'Standard',
    description: 'The kit that the mission was planned for.',
    apply: (level) => level,
  },
  {
    id: 'chemist',
    name: 'Chemist',
    description: 'Two more gas grenades and quick feet, but only an SMG, which armor shrugs off.',
    apply: withKit({ weapon: 'smg', extraGas: 2, moveFactor: 1.1 }),
  },
  {
    id: 'bulwark',
    name: 'Bulwark',
    description: 'A shotgun and heavy plate. Slow, and deadly up close.',
    apply: withKit({ weapon: 'shotgun', extraArmor: 2, moveFactor: 0.85 }),
  },
  {
    id: 'marksman',
    name: 'Marksman',
    description: 'A sniper rifle and a silenced pistol, and less health to spend.',
    apply: withKit({ weapon: 'sniper-rifle', sidearm: 'silenced-pistol', hpFactor: 0.8 }),
  },
];
