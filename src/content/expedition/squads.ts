import type { GearId } from './gear.ts';
import type { MarkId } from './injuries.ts';

/** The kinds of unit that a survivor can be. */
export const ROLES = ['player', 'scout', 'medic', 'gunner', 'breacher'] as const;
export type Role = (typeof ROLES)[number];

export interface StartingSquad {
  readonly name: string;
  readonly description: string;
  /** It opens once this many tiers are won. */
  readonly opensAt: number;
  readonly supplies: number;
  readonly members: readonly {
    readonly role: Role;
    readonly gear?: readonly GearId[];
    readonly marks?: readonly MarkId[];
    /** Missions that it counts as having won. */
    readonly wins?: number;
  }[];
}

/** Each of the later ones pays for what it gains. */
export const SQUADS = {
  patrol: {
    name: 'Patrol',
    description: 'A scout, a medic, a gunner and a rifle. Whole, and green.',
    opensAt: 0,
    supplies: 2,
    members: [{ role: 'player' }, { role: 'scout' }, { role: 'medic' }, { role: 'gunner' }],
  },
  chemists: {
    name: 'Chemists',
    description: 'Gas that spreads and burns, but light guns, thin armor and bad lungs.',
    opensAt: 1,
    supplies: 0,
    members: [
      { role: 'scout', gear: ['contagion'], marks: ['bad-lung'] },
      { role: 'medic', gear: ['blister-agent'], marks: ['bad-lung'] },
      { role: 'scout', marks: ['bad-lung'] },
      { role: 'player' },
    ],
  },
  veterans: {
    name: 'Veterans',
    description: 'Only three, and all marked, but each has more to learn from the start.',
    opensAt: 1,
    supplies: 4,
    members: [
      { role: 'player', marks: ['bad-knee'], wins: 5 },
      { role: 'gunner', marks: ['lost-eye'], wins: 5 },
      { role: 'medic', marks: ['scarred-arm'], wins: 5 },
    ],
  },
  wreckers: {
    name: 'Wreckers',
    description: 'Plate, shotguns and one to spare, with no medic, little gas and nobody who can read a monster.',
    opensAt: 2,
    supplies: 0,
    members: [{ role: 'breacher' }, { role: 'gunner' }, { role: 'breacher' }, { role: 'gunner' }, { role: 'breacher' }],
  },
} satisfies Record<string, StartingSquad>;

export type SquadId = keyof typeof SQUADS;

export const SURVIVOR_NAMES = [
  ...['Ash', 'Bram', 'Cleo', 'Dov', 'Edda', 'Finch', 'Greta', 'Hale', 'Imre', 'Juno', 'Kit', 'Lark'],
  ...['Mara', 'Nils', 'Oona', 'Pike', 'Quill', 'Rue', 'Sabe', 'Tam', 'Una', 'Vik', 'Wren', 'Yara'],
];
