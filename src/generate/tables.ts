// What generated levels are made of.
import type { Theme } from '../content/vocabulary.ts';

/** Kinds of enemy, each as often as it is listed. */
export interface Force {
  readonly name: string;
  readonly kinds: readonly string[];
}

const times = (count: number, kind: string) => new Array<string>(count).fill(kind);

export const REGULARS: Force = {
  name: 'garrison',
  kinds: [...times(6, 'rifleman'), ...times(2, 'raider'), 'shotgunner', 'grenadier'],
};
export const FORCES: readonly Force[] = [
  REGULARS,
  {
    name: 'company',
    kinds: [...times(5, 'rifleman'), ...times(2, 'shield-bearer'), 'field-medic', 'officer', 'grenadier'],
  },
  { name: 'raiders', kinds: [...times(4, 'raider'), ...times(3, 'rifleman'), ...times(2, 'shotgunner')] },
  { name: 'old guard', kinds: [...times(5, 'rifleman'), ...times(2, 'knight'), 'raider', 'grenadier'] },
  { name: 'keepers', kinds: [...times(5, 'crawler'), ...times(4, 'rifleman'), 'shotgunner'] },
];

export const SQUADS: readonly (readonly string[])[] = [
  ['player'],
  ['player', 'medic'],
  ['player', 'breacher'],
  ['scout', 'gunner'],
  ['player', 'scout', 'gunner'],
  ['scout', 'medic', 'breacher'],
  ['scout', 'medic', 'gunner', 'breacher'],
];

export const MONSTER_KINDS = ['antelope', 'reaper', 'broodmother', 'listener'] as const;
export const SPARE_WEAPONS = ['shotgun', 'smg', 'rifle', 'machine-gun', 'sniper-rifle', 'revolver'] as const;
export const SUPPLY_KINDS = ['medkit', 'medkit', 'ammo', 'ammo', 'armor', 'gas', 'frag', 'flashbang'] as const;

export const NUMBERS = {
  /** Multiplies every count of enemies, by the size of the squad. */
  strength: [0, 0.75, 1.1, 1.35, 1.6],
  /** In one guard room, which has at least `leastArea` tiles. At most `share` of the spaces are guard rooms. */
  guards: { least: 4, most: 6, tilesEach: 7, leastArea: 48, share: 0.25 },
  tilesPerSentry: { room: 60, yard: 85, corridor: 90 },
  /** The deepest space is never empty. */
  rearGuard: 2,
  monsterChance: 0.4,
  sniperChance: 0.4,
  maskChance: 0.08,
  patrolChance: 0.5,
  supplyChance: 0.45,
  weaponChance: 0.2,
  gasTankChance: 0.3,
  /** That a level with a monster is about killing it. */
  monsterHuntChance: 0.6,
  holdOutSeconds: 90,
  /** How many come in each party against a squad that holds out. */
  partySize: 3,
} as const;

/** For an expedition's stops. A party's size is before the stop's strength. */
export const STOP_NUMBERS = {
  holdSeconds: 100,
  parties: 5,
  firstParty: 4,
  partyGrowth: 0.75,
  escapeSeconds: 60,
  alarmParty: 4,
  /** When the two camps of a feud march out. */
  feudSeconds: 8,
  /** The share of its sentries that a field keeps when it holds a monster. */
  keeperShare: 0.6,
  findChance: 0.15,
  finds: ['medkit', 'gas', 'ammo', 'frag', 'flashbang'],
  warlord: { kind: 'officer', name: 'Warlord', hp: 140, skill: 60, armor: { head: 6, torso: 9, arms: 5, legs: 5 } },
} as const;

/** Things that stand on open ground, as rows of tiles. Each is also turned and mirrored. */
export const OBSTACLES: readonly (readonly string[])[] = [
  ['==='],
  ['===='],
  ['===', '=  '],
  ['====', '=  ='],
  ['xx', 'xx'],
  ['xx', 'x '],
  ['xx==='],
  ['##', '##'],
  ['###', '#  ', '#  '],
  ['#==#'],
];
export const PONDS: readonly (readonly string[])[] = [
  [' ~~~ ', '~~~~~', '~~~~~', '  ~~ '],
  ['  ~~~~ ', ' ~~~~~~', '~~~~~~ ', ' ~~~   '],
  [' ~~ ', '~~~~', ' ~~~'],
];
export const POND_CHANCE: Readonly<Record<Theme, number>> = { compound: 0.55, desert: 0.25, lab: 0.4, snow: 0.8 };

export const NAMES: Readonly<Record<Theme, readonly [first: readonly string[], last: readonly string[]]>> = {
  compound: [
    ['Iron', 'Rook', 'Cinder', 'Bramble', 'Gallows', 'Harrow', 'Tannery', 'Blackthorn'],
    ['Depot', 'Barracks', 'Yard', 'Stockade', 'Works', 'Armory'],
  ],
  desert: [
    ['Salt', 'Jackal', 'Mirage', 'Ochre', 'Dry Well', 'Scorpion', 'Noon', 'Vulture'],
    ['Fort', 'Crossing', 'Outpost', 'Bazaar', 'Cistern', 'Dig'],
  ],
  lab: [
    ['Helix', 'Cobalt', 'Argon', 'Vesper', 'Lumen', 'Sigma', 'Halcyon', 'Quartz'],
    ['Annex', 'Ward', 'Institute', 'Vault', 'Wing', 'Clinic'],
  ],
  snow: [
    ['Rime', 'Ptarmigan', 'Whiteout', 'Floe', 'Tundra', 'Sleet', 'Wolverine', 'Aurora'],
    ['Station', 'Camp', 'Relay', 'Pass', 'Bunker', 'Landing'],
  ],
};
