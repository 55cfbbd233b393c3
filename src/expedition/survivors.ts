// What a survivor comes to, with all that it has learned, wears and suffers.

import { compileCatalog, entryOf } from '../content/catalog.ts';
import { GEAR } from '../content/expedition/gear.ts';
import { INJURIES, injuryNamed, MARKS } from '../content/expedition/injuries.ts';
import type { Perk } from '../content/expedition/perk.ts';
import { EXPERIENCE, FLOORS } from '../content/expedition/rules.ts';
import type { Role } from '../content/expedition/squads.ts';
import { TRAITS, type TraitId } from '../content/expedition/traits.ts';
import { ZONES, type Zone } from '../content/vocabulary.ts';
import type { Unplaced } from '../generate/stops/scene.ts';
import { describePerk } from './describe.ts';
import type { Survivor } from './state.ts';

const { units } = compileCatalog();
export const kindOf = (kind: string) => entryOf(units, kind);

export const perksOf = ({ traits, gear, injuries, marks }: Survivor): Perk[] => [
  ...traits.map((id) => TRAITS[id]),
  ...gear.map((id) => GEAR[id]),
  ...marks.map((id) => MARKS[id]),
  ...injuries.map((id) => INJURIES[id]),
];

export const sumOf = <Item>(items: readonly Item[], amount: (item: Item) => number | undefined): number =>
  items.reduce((sum, item) => sum + (amount(item) ?? 0), 0);

export const byZone = (amount: (zone: Zone) => number) =>
  Object.fromEntries(ZONES.map((zone) => [zone, amount(zone)])) as Record<Zone, number>;

/** Its armor when mended, and the medkits and grenades that it has room for. */
export function fullKitOf(survivor: Survivor) {
  const [kind, perks] = [kindOf(survivor.role), perksOf(survivor)];
  const gas = (kind.grenades.gas ?? 0) + sumOf(perks, (perk) => perk.gasGrenades);
  return {
    armor: byZone((zone) => kind.armor[zone] + sumOf(perks, (perk) => perk.armor?.[zone])),
    medkits: kind.medkits + sumOf(perks, (perk) => perk.medkits),
    grenades: { ...kind.grenades, gas } as Readonly<Record<string, number>>,
  };
}

export function newSurvivor(name: string, role: Role, trait: TraitId, past: Partial<Survivor> = {}): Survivor {
  const bare: Survivor = {
    ...{ name, role, alive: true, goes: true, traits: [trait], gear: [], injuries: [], marks: [] },
    ...{ wear: byZone(() => 0), medkits: 0, grenades: {}, wins: 0, kills: 0 },
    ...past,
  };
  const { medkits, grenades } = fullKitOf(bare);
  return { ...bare, medkits, grenades };
}

export const idOf = ({ name }: Pick<Survivor, 'name'>): string => name.toLowerCase();

/** The unit that it is in a level. */
export function unitOf(survivor: Survivor) {
  const { name, role, wins, wear } = survivor;
  const [kind, perks, full] = [kindOf(role), perksOf(survivor), fullKitOf(survivor)];
  const total = (stat: 'hp' | 'skill' | 'perception') =>
    kind[stat] + EXPERIENCE.perWin[stat] * wins + sumOf(perks, (perk) => perk[stat]);
  const factor = (stat: 'speed' | 'care') =>
    1 +
    Math.max(
      FLOORS[stat],
      sumOf(perks, (perk) => perk[stat]),
    ) /
      100;
  const arms = (['weapon', 'sidearm', 'melee'] as const).flatMap((hand) => {
    const weapon = perks.find((perk) => perk[hand])?.[hand];
    return weapon ? [[hand, weapon]] : [];
  });
  const marks = [
    ...survivor.injuries.map((id) => ({ perk: INJURIES[id], fresh: true })),
    ...survivor.marks.map((id) => ({ perk: MARKS[id], fresh: false })),
  ];
  const noneLeft = Object.fromEntries(Object.keys(full.grenades).map((grenade) => [grenade, 0]));
  return {
    kind: role,
    id: idOf(survivor),
    name,
    hp: Math.max(FLOORS.hp, total('hp')),
    skill: Math.max(0, total('skill')),
    perception: Math.max(0, total('perception')),
    evasion: kind.evasion + sumOf(perks, (perk) => perk.evasion),
    move: Math.round(kind.move * factor('speed') * 100) / 100,
    careSpeed: Math.round(kind.careSpeed * factor('care') * 100) / 100,
    armor: byZone((zone) => Math.max(0, full.armor[zone] - wear[zone])),
    medkits: survivor.medkits,
    grenades: { ...noneLeft, ...survivor.grenades } as Record<string, number>,
    ...(Object.fromEntries(arms) as Pick<Perk, 'weapon' | 'sidearm' | 'melee'>),
    marks: marks.map(({ perk, fresh }) => ({ part: perk.part, name: perk.name, text: describePerk(perk), fresh })),
    reflexes: perks.flatMap((perk) => perk.reflexes ?? []),
  } satisfies Unplaced;
}

/** Going down with one of these is fatal. */
export const severeInjuriesOf = ({ injuries }: Survivor) => injuries.map(injuryNamed).filter(({ leaves }) => leaves);
