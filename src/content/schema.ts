// The form of every kind. The game's own data and a level's `content` both follow it, and its
// descriptions become the level reference and the editor's tooltips.
import * as z from 'zod';
import { PARTS, SEVERITIES, ZONES } from './vocabulary.ts';

export const amount = (min: number, max: number, description: string) =>
  z.number().min(min).max(max).describe(description);
export const count = (min: number, max: number, description: string) => z.int().min(min).max(max).describe(description);
export const text = (max: number, description: string) => z.string().max(max).describe(description);
const flag = (description: string) => z.boolean().describe(description);

export type KindGroup = 'weapons' | 'grenades' | 'units' | 'props' | 'entities';

/** The name of a kind. `refersTo` tells a reader which kinds it must be among. */
export const kindName = (refersTo: KindGroup, description: string) =>
  z.string().min(1).max(64).meta({ description, refersTo });

export const WEAPON_LOOKS = [
  'pistol',
  'revolver',
  'silenced-pistol',
  'smg',
  'rifle',
  'shotgun',
  'sniper-rifle',
  'machine-gun',
  'knife',
  'blade',
  'sword',
  'jaws',
] as const;
export const HUMAN_LOOKS = [
  'player',
  'scout',
  'medic',
  'gunner',
  'breacher',
  'rifleman',
  'shotgunner',
  'sniper',
  'grenadier',
  'raider',
  'knight',
] as const;
export const BEAST_LOOKS = ['crawler', 'antelope', 'reaper', 'broodmother'] as const;

export const weaponSchema = z.object({
  name: text(60, 'What the HUD calls it.'),
  type: z.enum(['gun', 'melee']).describe('A gun fires bullets; a melee weapon strikes whatever is in reach.'),
  look: z.enum(WEAPON_LOOKS).describe('Its picture and sound.'),
  damage: amount(0, 100_000, 'Damage of one bullet or blow, before armor.'),
  shotsPerSecond: amount(0.05, 60, 'Shots or blows a second.'),
  automatic: flag('Whether it keeps firing while the trigger is held.'),
  spread: amount(0, 90, 'Degrees to either side, in skilled hands.'),
  recoil: amount(0, 2, 'How much each shot widens the spread, as a share of it.'),
  pellets: count(1, 32, 'Bullets in one shot.'),
  magazine: count(1, 100_000, 'Shots between reloads.'),
  spareMagazines: count(-1, 1000, 'Magazines that a survivor carries besides; -1 never runs out.'),
  reloadSeconds: amount(0, 60, 'Time to reload.'),
  range: amount(0.1, 200, "Tiles that a bullet flies, or that a blow reaches past the wielder's edge."),
  bulletSpeed: amount(1, 600, 'Tiles a second.'),
  ricochets: count(0, 8, 'How often a bullet can glance off walls.'),
  piercing: flag('Whether its bullets pass through doors and crates.'),
  windupSeconds: amount(0, 10, 'Time from starting a blow to its landing.'),
  hands: count(0, 2, 'Hands needed. 0 is part of the body, and cannot be hit or dropped.'),
  moveFactor: amount(0.1, 2, "Multiplies the holder's speed while firing."),
  noise: amount(0, 64, 'Tiles that its sound carries; half as far through walls.'),
});

export const grenadeSchema = z.object({
  name: text(60, 'What the HUD calls it.'),
  look: z.enum(['gas', 'flashbang', 'frag', 'f1', 'barrel']).describe('Its picture and sound.'),
  trigger: z.enum(['fuse', 'impact']).describe('What sets it off.'),
  fuseSeconds: amount(0.1, 60, 'Time from pulling the pin to the burst.'),
  radius: amount(0.5, 40, 'Tiles that its effect reaches.'),
  fearedRadius: amount(0, 40, 'Tiles that enemies believe it reaches.'),
  damage: amount(0, 100_000, 'Blast damage to the torso of everyone in reach.'),
  shards: count(0, 200, 'Shards that fly outward.'),
  shardDamage: amount(0, 100_000, 'Damage of one shard.'),
  blindSeconds: amount(0, 600, 'How long it blinds.'),
  stunSeconds: amount(0, 600, 'How long it stuns.'),
  cloudSeconds: amount(0, 3600, 'How long its cloud of gas stands.'),
  noise: amount(0, 64, 'Tiles that its burst carries.'),
});

export const propSchema = z.object({
  name: text(60, 'What the editor calls it.'),
  look: z.enum(['barrel', 'gas-tank']).describe('Its picture.'),
  hp: amount(1, 1_000_000, 'Damage that destroys it.'),
  explodes: kindName('grenades', 'The grenade whose effect it has when destroyed.'),
});

export const cardSchema = z.object({
  name: text(60, 'Shown when it is drawn.').optional(),
  type: z.enum(['attack', 'move']).describe('An attack marks an area and strikes it; a move only moves.'),
  target: z.enum(['nearest', 'random', 'most wounded', 'healthiest']).describe('Whom it goes for.').optional(),
  style: z.enum(['stalk', 'charge', 'leap', 'retreat']).describe('How a move card moves.').optional(),
  dice: count(0, 20, 'd10 rolled against each foe in the area.').optional(),
  damage: count(0, 100, 'Wounds for each hit.').optional(),
  reach: amount(0.5, 40, 'Tiles from the center of the monster to the center of a foe.').optional(),
  arc: amount(1, 360, 'Width of the wedge, in degrees.').optional(),
  locationDie: z.array(z.enum(PARTS)).min(1).max(100).describe('Faces of its own location die.').optional(),
  windupSeconds: amount(0.6, 1.9, 'How long the area is marked before the strike.').optional(),
  lunge: flag('The monster dashes down the wedge as it strikes, through crates and doors.').optional(),
  splash: amount(0.5, 10, 'Makes the area a circle of this radius, around a target within reach.').optional(),
  throws: kindName('props', 'A prop that lands, lit, in the middle of the splash.').optional(),
  spawn: z
    .object({
      kind: kindName('units', 'What hatches.'),
      count: count(1, 50, 'How many at once.'),
      max: count(1, 500, "The most of this monster's brood that can be standing."),
    })
    .describe('Units that hatch beside the monster when the card is drawn.')
    .optional(),
});

const deck = (description: string) => z.array(cardSchema).max(200).describe(description);
const byKey = <Key extends string, Value extends z.ZodType>(keys: readonly Key[], value: Value) =>
  z.object(Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>);

export const tacticsSchema = z.object({
  range: amount(1, 60, 'Tiles from which it likes to shoot.'),
  keepAway: amount(0, 60, 'It backs off from a foe nearer than this.'),
  burst: count(1, 1000, 'Shots in a burst.'),
  pauseSeconds: amount(0, 60, 'Time between bursts or blows.'),
  aimSeconds: amount(0, 10, 'How long it shows a laser before each burst.'),
  takesCover: flag('Whether it fights and reloads from cover.'),
  flankChance: amount(0, 1, 'The chance, every few seconds, that it circles its foe.'),
  grenadeSeconds: amount(0, 600, 'Time between its throws; 0 never throws.'),
  fleesGrenades: flag('Whether it runs from a live grenade.'),
});

export const unitSchema = z.object({
  name: text(120, 'What panels and logs call it.'),
  side: z.enum(['squad', 'enemy']).describe('Whom it fights for.'),
  look: z.enum([...HUMAN_LOOKS, ...BEAST_LOOKS]).describe('Its picture and voice.'),
  radius: amount(0.2, 2, 'Its size in tiles. Over 0.5 it does not fit a one-tile gap.'),
  hp: amount(1, 1_000_000, 'Hit points, and their maximum.'),
  armor: byKey(ZONES, amount(0, 100_000, 'Damage stopped from each hit there.')).describe('Armor on each zone.'),
  skill: amount(0, 1000, 'Lower skill widens spread.'),
  perception: amount(0, 1000, 'How much a survivor reads of an enemy; how soon an enemy reacts.'),
  evasion: amount(-100, 100, "A monster's die must beat this to hit."),
  move: amount(0, 100, 'Tiles a second.'),
  sight: amount(1, 60, 'Tiles that it sees.'),
  viewCone: amount(1, 360, 'Degrees that it sees while calm.'),
  mask: flag('A gas mask: immune to gas until a head wound breaks it.'),
  weapon: kindName('weapons', 'Its main weapon.'),
  sidearm: kindName('weapons', 'Its second weapon. A two-handed gun brings a pistol by default.').optional(),
  melee: kindName('weapons', 'What it strikes with while holding a gun.'),
  grenades: z
    .record(kindName('grenades', 'A kind of grenade.'), count(0, 9999, 'How many it carries.'))
    .describe('Grenades carried, by kind.'),
  medkits: count(0, 9999, 'Medkits carried.'),
  careSpeed: amount(0.1, 10, 'Multiplies how fast it heals and revives.'),
  wounds: z
    .array(z.object({ zone: z.enum(ZONES), severity: z.enum(SEVERITIES) }))
    .max(200)
    .describe('Wounds that it starts with.'),
  pips: byKey(PARTS, count(0, 1000, 'Pips on that part.')).describe('Wounds from monsters that it starts with.'),
  ai: z.enum(['on', 'hold', 'off']).describe('"hold" fights where it stands; "off" is a target dummy.'),
  tactics: tacticsSchema.describe('How it fights when nobody steers it.'),
  accuracy: amount(-100, 100, "Added to each of a monster's hit rolls."),
  deck: deck('Its cards. Having a deck makes it a monster.').optional(),
  hurtDeck: deck('The cards that a monster changes to once badly hurt.').optional(),
});

export type WeaponKind = z.infer<typeof weaponSchema>;
export type GrenadeKind = z.infer<typeof grenadeSchema>;
export type PropKind = z.infer<typeof propSchema>;
export type CardData = z.infer<typeof cardSchema>;
export type Tactics = z.infer<typeof tacticsSchema>;
export type UnitKind = z.infer<typeof unitSchema>;

/** Any stats of a unit. Zones, parts, grenades and tactics that are left out keep their values. */
export const unitStatsSchema = unitSchema
  .extend({
    armor: unitSchema.shape.armor.partial().describe('Armor on each zone.'),
    pips: unitSchema.shape.pips.partial().describe('Wounds from monsters that it starts with.'),
    tactics: tacticsSchema.partial().describe('How it fights when nobody steers it.'),
  })
  .partial();
export type UnitStats = z.infer<typeof unitStatsSchema>;

const kinds = <Shape extends z.ZodRawShape>(group: KindGroup, fields: z.ZodObject<Shape>, description: string) =>
  z
    .record(
      z.string().min(1).max(64),
      fields.extend({ extends: kindName(group, 'The kind to start from.').optional() }),
    )
    .describe(description)
    .optional();

export const contentSchema = z.object({
  weapons: kinds('weapons', weaponSchema.partial(), 'New or changed weapons, by name.'),
  grenades: kinds('grenades', grenadeSchema.partial(), 'New or changed grenades, by name.'),
  props: kinds('props', propSchema.partial(), 'New or changed props, by name.'),
  units: kinds('units', unitStatsSchema, 'New or changed units, by name.'),
});
export type Content = z.infer<typeof contentSchema>;
