// The form of every kind. The game's own data and a level's `content` both follow it.
import * as z from 'zod';
import { effectList, effectSchema, grenadeEffectSchema } from './effects.ts';
import { added, amount, byName, type ContentGroup, count, flag, kindName, text } from './fields.ts';
import { BADGES, COLOR_NAMES, lookName, type WithLook } from './looks.ts';
import { ASPECTS, PARTS, SEVERITIES, SIDES, ZONES } from './vocabulary.ts';

const effects = (description: string) => effectList(effectSchema, description);
const color = (description: string) => z.enum(COLOR_NAMES).describe(description);
const ownSound = (description: string) => added(kindName('sounds', description).optional());

export const weaponSchema = z.object({
  name: text(60, 'What the HUD calls it.'),
  type: z.enum(['gun', 'melee']).describe('A gun fires bullets; a melee weapon strikes whatever is in reach.'),
  look: lookName('weapons', 'Its picture and sound.'),
  sound: ownSound("A sound for each shot or blow, in place of its look's."),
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
  onHit: effects('What happens to a unit that it hits, and wherever a bullet strikes.'),
});

export const grenadeSchema = z.object({
  name: text(60, 'What the HUD calls it.'),
  look: lookName('grenades', 'Its picture and sound.'),
  sound: ownSound("A sound for its burst, in place of its look's."),
  trigger: z.enum(['fuse', 'impact']).describe('What sets it off.'),
  fuseSeconds: amount(0.1, 60, 'Time from pulling the pin to the burst.'),
  radius: amount(0.5, 40, 'Tiles that its effects reach, and the size of its clouds.'),
  fearedRadius: amount(0, 40, 'Tiles that enemies believe it reaches.'),
  noise: amount(0, 64, 'Tiles that its burst carries.'),
  effects: effectList(grenadeEffectSchema, 'What happens where it bursts, and to everyone in reach.'),
  shardDamage: amount(0, 100_000, 'Damage of one shard.'),
  damage: amount(0, 100_000, 'Short for a "blast" effect.').optional(),
  shards: count(0, 200, 'Short for a "shards" effect.').optional(),
  blindSeconds: amount(0, 600, 'Short for a "status" effect that blinds.').optional(),
  stunSeconds: amount(0, 600, 'Short for a "status" effect that stuns.').optional(),
  cloudSeconds: amount(0, 3600, 'How long its cloud stands. One with no cloud gets gas.').optional(),
});

export const itemSchema = z.object({
  name: text(60, 'What the HUD calls it.'),
  look: lookName('items', 'Its picture.'),
  effects: effects('What happens to whoever picks it up.'),
});

export const statusSchema = z.object({
  name: text(60, 'What the HUD calls a unit that has it, such as "Burning".'),
  look: lookName('statuses', 'Its icon.'),
  color: color('The color of its icon, and of whoever has it.'),
  moveFactor: amount(0, 4, "Multiplies the unit's speed."),
  helpless: flag('The unit cannot move, attack or throw.'),
  blind: flag('The unit sees nothing.'),
  maddened: flag('The unit turns on everyone but the squad. A survivor never gets such a status.'),
  washesOff: flag('Stepping into water ends it.'),
  eachTurn: effects('What happens to the unit every two seconds.'),
  onFall: effects('What happens where a unit falls while it has the status.'),
});

export const cloudSchema = z.object({
  name: text(60, 'What logs call it.'),
  look: lookName('clouds', 'How it is drawn and heard.'),
  color: color('Its color.'),
  radius: amount(0.5, 40, 'Tiles that it reaches.'),
  seconds: amount(0, 3600, 'How long it stands.'),
  inside: effects(
    'What happens to those in it. A status is renewed all the time, and the rest comes every two seconds.',
  ),
  spares: z.array(kindName('factions', 'A faction.')).max(100).describe('The factions that it does nothing to.'),
  sparesMasks: flag('Whether a gas mask keeps it out.'),
  blocksSight: flag('Nobody sees through it. It stops no bullet or blast.'),
  reveals: flag('The squad sees into it, even through walls.'),
  feared: flag('Those whom it does not spare keep out of it.'),
  ignites: flag('It spreads to crates, and sets off props.'),
});

export const factionSchema = z.object({
  name: text(60, 'What panels call it.'),
  hostile: z
    .array(kindName('factions', 'A faction.'))
    .max(100)
    .describe('The factions that it fights. They fight back.'),
  color: color('The color of its badge.'),
  badge: z.enum(BADGES).describe('The shape that its units wear.'),
});

export const propSchema = z.object({
  name: text(60, 'What the editor calls it.'),
  look: lookName('props', 'Its picture.'),
  hp: amount(1, 1_000_000, 'Damage that destroys it.'),
  explodes: kindName('grenades', 'The grenade whose effect it has when destroyed.'),
});

export const openingSchema = z.object({
  zone: z.enum(ZONES).describe('The zone that is open.'),
  from: z.enum(ASPECTS).describe('The side of the monster that it can be hit from.'),
  seconds: amount(0.1, 10, 'How long the monster stands open.'),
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
  effects: effects(
    'What happens where it strikes, and to those it hits. A move card has them on the monster.',
  ).optional(),
  leads: added(flag('It is aimed at where a survivor who moves evenly will be.').optional()),
  opening: added(
    openingSchema.describe('Once it has struck, or at once for a move, hits from one side meet no armor.').optional(),
  ),
  chains: added(flag('The next card is drawn as soon as this one has struck.').optional()),
  needs: added(z.enum(ZONES).describe('It is out of the deck once this zone has a severe wound.').optional()),
});

export const reactionSchema = cardSchema.extend({
  on: z
    .enum(['hit', 'behind', 'still', 'even'])
    .describe(
      'What draws it: being hurt, being hurt from behind, a survivor who stands still, or one who moves evenly.',
    ),
});

export const frontSchema = z.object({
  armor: amount(0, 100_000, 'Added to its armor against bullets and blows from the front, unless it is helpless.'),
  arc: amount(1, 360, 'How wide its front is, in degrees; 130 if left out.').optional(),
  zones: z.array(z.enum(ZONES)).max(4).describe('The zones that it covers; all if left out.').optional(),
  brokenBy: z
    .enum(ZONES)
    .describe("It is lost to a severe wound in this zone, or to a soldier's moderate one.")
    .optional(),
});

export const reflexSchema = z.object({
  on: z
    .enum(['hit', 'hurt', 'kill', 'fall', 'dodge'])
    .describe('What sets it off: it strikes someone, is struck, downs someone, goes down, or dodges.'),
  effects: effects('They happen to the unit itself, or for "hit" to its victim. For "kill" the place is the body.'),
  rechargeSeconds: amount(0, 3600, 'The least time between two.').optional(),
});

export const markSchema = z.object({
  part: z.enum(PARTS).describe('Where it is.'),
  name: text(60, 'What the diagram calls it.'),
  text: text(200, 'What the tooltip adds.').optional(),
  fresh: flag('It is drawn as a bandage, and not as a scar.').optional(),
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
  cowers: added(flag('Unarmed and frightened, it cowers where it is instead of running.')),
  nerve: added(
    amount(
      0,
      1000,
      'The shock of wounds and fallen friends at which it runs. With 0 it never runs or takes cover to bind a wound.',
    ),
  ),
  medic: added(flag('It goes to wounded allies, and treats them with its medkits.')),
  officer: added(flag('It steadies the allies near it, and its fall shakes them.')),
  spareMasks: added(count(0, 1000, 'Gas masks that it hands to the allies near it once it is alert.')),
  maskSeconds: added(
    amount(0, 600, 'It carries a mask, and puts it on when it has been alert this long. With 0 it has none.'),
  ),
});

export const unitSchema = z.object({
  name: text(120, 'What panels and logs call it.'),
  side: z.enum(SIDES).describe('Short for the faction of that name.'),
  faction: added(kindName('factions', 'Whom it belongs to.')),
  follows: added(flag('A neutral follows the squad once a survivor has come within two tiles.')),
  look: lookName('units', 'Its picture and voice.'),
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
  weapon: kindName('weapons', 'Its main weapon. With "none" it is unarmed.'),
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
  marks: added(
    z.array(markSchema).max(20).describe('Lasting injuries that its diagram shows. They change no stat.').optional(),
  ),
  reflexes: added(z.array(reflexSchema).max(50).describe('Effects that it sets off by what it does.').optional()),
  ai: z.enum(['on', 'hold', 'off']).describe('"hold" fights where it stands; "off" is a target dummy.'),
  tactics: tacticsSchema.describe('How it fights when nobody steers it.'),
  accuracy: amount(-100, 100, "Added to each of a monster's hit rolls."),
  deck: deck('Its cards. Having a deck makes it a monster.').optional(),
  hurtDeck: deck('The cards that a monster changes to once badly hurt.').optional(),
  reactions: added(z.array(reactionSchema).max(200).describe('Cards that a monster plays out of turn.').optional()),
  front: added(frontSchema.describe('A shield, or a plated face.').optional()),
  parts: added(
    byKey(ZONES, text(60, 'What the log calls it.'))
      .partial()
      .describe('The parts of a monster that a severe wound breaks off, by zone.')
      .optional(),
  ),
  hearing: added(
    amount(0, 8, 'A monster with more than 0 hunts by sound, and hears this many times as far as a soldier.'),
  ),
});

type Shorthand = 'damage' | 'shards' | 'blindSeconds' | 'stunSeconds' | 'cloudSeconds';

export type WeaponKind = WithLook<z.infer<typeof weaponSchema>, 'weapons'>;
export type GrenadeKind = WithLook<Omit<z.infer<typeof grenadeSchema>, Shorthand>, 'grenades'>;
export type PropKind = WithLook<z.infer<typeof propSchema>, 'props'>;
export type ItemKind = WithLook<z.infer<typeof itemSchema>, 'items'>;
export type StatusKind = WithLook<z.infer<typeof statusSchema>, 'statuses'>;
export type CloudKind = WithLook<z.infer<typeof cloudSchema>, 'clouds'>;
export type FactionKind = z.infer<typeof factionSchema>;
export type CardData = z.infer<typeof cardSchema>;
export type ReactionData = z.infer<typeof reactionSchema>;
export type OpeningData = z.infer<typeof openingSchema>;
export type Reflex = z.infer<typeof reflexSchema>;
export type Mark = z.infer<typeof markSchema>;
export type Tactics = z.infer<typeof tacticsSchema>;
export type UnitKind = WithLook<Omit<z.infer<typeof unitSchema>, 'side'>, 'units'>;

/** Any stats of a unit. Zones, parts, grenades and tactics that are left out keep their values. */
export const unitStatsSchema = unitSchema
  .extend({
    armor: unitSchema.shape.armor.partial().describe('Armor on each zone.'),
    pips: unitSchema.shape.pips.partial().describe('Wounds from monsters that it starts with.'),
    tactics: tacticsSchema.partial().describe('How it fights when nobody steers it.'),
  })
  .partial();
export type UnitStats = z.infer<typeof unitStatsSchema>;

const kinds = <Shape extends z.ZodRawShape>(group: ContentGroup, fields: z.ZodObject<Shape>) =>
  byName(
    fields.extend({ extends: kindName(group, 'The kind to start from.').optional() }),
    `New or changed ${group}, by name.`,
  ).optional();

export const contentSchema = z.object({
  weapons: kinds('weapons', weaponSchema.partial()),
  grenades: kinds('grenades', grenadeSchema.partial()),
  props: kinds('props', propSchema.partial()),
  units: kinds('units', unitStatsSchema),
  items: added(kinds('items', itemSchema.partial())),
  statuses: added(kinds('statuses', statusSchema.partial())),
  clouds: added(kinds('clouds', cloudSchema.partial())),
});
export type Content = z.infer<typeof contentSchema>;
/** A kind as it is written: only what it changes. */
export type Changes<Group extends ContentGroup> = NonNullable<Content[Group]>[string];
export type Kinds<Group extends ContentGroup> = Readonly<Record<string, Changes<Group>>>;

export const factionsSchema = byName(factionSchema.partial(), 'New or changed factions, by name.');
export type Factions = z.infer<typeof factionsSchema>;
