// What can be done between stops. The screen and the bot choose from the same lists.
import { GEAR, type GearId } from '../content/expedition/gear.ts';
import { type InjuryId, injuryNamed } from '../content/expedition/injuries.ts';
import { CAMP, EXPERIENCE } from '../content/expedition/rules.ts';
import { TRAIT_IDS, type TraitId } from '../content/expedition/traits.ts';
import { ZONES } from '../content/vocabulary.ts';
import { shuffled } from '../generate/chance.ts';
import { Dice } from '../sim/core/dice.ts';
import { changed, type Expedition, going, type Survivor } from './state.ts';
import { byZone, fullKitOf, sumOf } from './survivors.ts';

/** Something that supplies can buy for one survivor. `missing` is how much of it that survivor lacks. */
export type Purchase = { readonly who: string; readonly cost: number } & (
  | { readonly type: 'treat'; readonly injury: InjuryId }
  | { readonly type: 'mend' | 'gas' | 'medkit' | 'grenades'; readonly missing: number }
);

const otherGrenades = (survivor: Survivor) =>
  Object.entries(fullKitOf(survivor).grenades).filter(([kind]) => kind !== 'gas');

/** Gas and medkits are bought one at a time, and the rest all at once. */
export function purchasesFor(survivor: Survivor): Purchase[] {
  const { name: who, injuries, wear, grenades, medkits } = survivor;
  const { cost, armorPerSupply, grenadesPerSupply } = CAMP;
  const full = fullKitOf(survivor);
  const worn = sumOf(ZONES, (zone) => Math.min(wear[zone], full.armor[zone]));
  const spent = sumOf(otherGrenades(survivor), ([kind, count]) => Math.max(0, count - (grenades[kind] ?? 0)));
  const stock = [
    { type: 'mend', missing: worn, cost: Math.ceil(worn / armorPerSupply) },
    { type: 'gas', missing: full.grenades.gas - (grenades.gas ?? 0), cost: cost.gas },
    { type: 'medkit', missing: full.medkits - medkits, cost: cost.medkit },
    { type: 'grenades', missing: spent, cost: Math.ceil(spent / grenadesPerSupply) },
  ] as const;
  return [
    ...injuries.map((injury): Purchase => {
      return { who, type: 'treat', injury, cost: injuryNamed(injury).leaves ? cost.severeInjury : cost.lightInjury };
    }),
    ...stock.filter(({ missing }) => missing > 0).map((offer) => ({ who, ...offer })),
  ];
}

const changeSurvivor = (
  before: Expedition,
  name: string,
  change: (survivor: Survivor, expedition: Expedition) => void,
) =>
  changed(before, (expedition) => {
    const survivor = expedition.roster.find((other) => other.name === name && other.alive);
    if (survivor && expedition.underWay === null) change(survivor, expedition);
  });

function treat(survivor: Survivor, injury: InjuryId): void {
  const { leaves } = injuryNamed(injury);
  survivor.injuries = survivor.injuries.filter((other) => other !== injury);
  if (leaves && !survivor.marks.includes(leaves)) survivor.marks.push(leaves);
}

/** Does nothing if it costs more than there is. */
export const buy = (before: Expedition, purchase: Purchase): Expedition =>
  changeSurvivor(before, purchase.who, (survivor, expedition) => {
    const { grenades } = survivor;
    if (purchase.cost > expedition.supplies) return;
    expedition.supplies -= purchase.cost;
    if (purchase.type === 'treat') treat(survivor, purchase.injury);
    else if (purchase.type === 'mend') survivor.wear = byZone(() => 0);
    else if (purchase.type === 'gas') grenades.gas = (grenades.gas ?? 0) + 1;
    else if (purchase.type === 'medkit') survivor.medkits++;
    else for (const [kind, count] of otherGrenades(survivor)) grenades[kind] = Math.max(count, grenades[kind] ?? 0);
  });

/** What a survivor would have to take off to wear a piece. */
export const wornInPlaceOf = ({ gear }: Survivor, piece: GearId): GearId | undefined =>
  gear.find((worn) => GEAR[worn].slot === GEAR[piece].slot);

function move(piece: GearId | undefined, from: GearId[], to: GearId[]): void {
  if (piece && from.includes(piece)) to.push(...from.splice(from.indexOf(piece), 1));
}

export const equip = (before: Expedition, name: string, piece: GearId): Expedition =>
  changeSurvivor(before, name, (survivor, { stash }) => {
    if (!stash.includes(piece)) return;
    move(wornInPlaceOf(survivor, piece), survivor.gear, stash);
    move(piece, stash, survivor.gear);
  });

export const unequip = (before: Expedition, name: string, piece: GearId): Expedition =>
  changeSurvivor(before, name, ({ gear }, { stash }) => move(piece, gear, stash));

/** The traits of which it may now learn one. They follow from the seed, so a reload offers the same. */
export function traitsOnOffer({ seed, roster }: Expedition, { name, wins, traits }: Survivor): TraitId[] {
  if (traits.length > EXPERIENCE.traitAt.filter((needed) => wins >= needed).length) return [];
  const place = roster.findIndex((other) => other.name === name);
  const dice = new Dice(seed + place * TRAIT_IDS.length + traits.length);
  return shuffled(
    dice,
    TRAIT_IDS.filter((id) => !traits.includes(id)),
  ).slice(0, EXPERIENCE.traitsOffered);
}

export const learn = (before: Expedition, name: string, trait: TraitId): Expedition =>
  changeSurvivor(before, name, (survivor, expedition) => {
    if (traitsOnOffer(expedition, survivor).includes(trait)) survivor.traits.push(trait);
  });

/** At least one goes, and at most a squad. */
export const maySwitch = (expedition: Expedition, { goes }: Survivor): boolean =>
  goes ? going(expedition).length > 1 : going(expedition).length < CAMP.squadSize;

/** Sends exactly these, if they are a squad. */
export const send = (before: Expedition, names: readonly string[]): Expedition =>
  changed(before, ({ roster, underWay }) => {
    const chosen = roster.filter(({ name, alive }) => alive && names.includes(name));
    if (underWay !== null || chosen.length === 0 || chosen.length > CAMP.squadSize) return;
    for (const survivor of roster) survivor.goes = chosen.includes(survivor);
  });
