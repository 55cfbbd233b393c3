// The one language of what can happen. Grenades, weapons, cards, clouds, statuses, items and triggers all speak it.
import * as z from 'zod';
import { added, amount, count, flag, id, kindName, point, seconds, text } from './fields.ts';
import { SEVERITIES, ZONES } from './vocabulary.ts';

const MOST_EFFECTS = 100;

export const onUnit = added(id('The unit that it happens to, or at.', 'unit').optional());
const where = { at: point('Where it happens.').optional(), on: onUnit };
const whom = {
  ...where,
  radius: amount(0.5, 40, 'It happens to everyone this near the place.').optional(),
  others: flag('With a radius, it spares the unit that it happens at.').optional(),
  chance: amount(0, 1, 'The chance that it happens, rolled for each unit.').optional(),
};
const number = (description: string) => amount(-1e9, 1e9, description);
const form = <Shape extends z.ZodRawShape>(shape: Shape) => added(z.object(shape));

/** Each form is told from the others by its first key. */
export const EFFECT_FORMS = [
  z.object({ explode: kindName('grenades', "That grenade's effects, at once."), ...where }),
  form({
    cloud: kindName('clouds', 'A cloud of this kind.'),
    ...where,
    radius: amount(0.5, 40, "Tiles that it reaches, in place of the kind's own.").optional(),
    seconds: amount(0, 3600, "How long it stands, in place of the kind's own.").optional(),
  }),
  form({ damage: amount(0, 100_000, 'HP lost, with no roll, armor or wound.'), ...whom }),
  form({ heal: amount(0, 1_000_000, 'HP regained.'), ...whom }),
  form({
    wound: z.enum(SEVERITIES).describe('A wound, with no loss of HP.'),
    zone: z.enum(ZONES).describe('Where the wound is.'),
    ...whom,
  }),
  form({
    status: kindName('statuses', 'A status that comes on.'),
    seconds: seconds('How long it lasts.'),
    hardenedShare: amount(0, 1, 'The share of that time that survivors and monsters get.').optional(),
    ...whom,
  }),
  form({ cure: kindName('statuses', 'A status that ends.'), ...whom }),
  form({ noise: amount(0, 64, 'A noise that enemies hear from this many tiles.'), ...where }),
  form({ sound: kindName('sounds', 'A sound that the player hears.'), ...where }),
  z.object({ open: point('A door that opens, locked or not, or any other tile that gives way.') }),
  form({ close: point('A tile that shuts until it is opened: as it first was, or else as a locked door.') }),
  z.object({ message: text(500, "Shown to the player. {throw}, {move} and the like become the player's own keys.") }),
  form({
    say: text(500, 'A line of dialogue. It waits for earlier lines to end.'),
    by: id('The unit that speaks, or the name of a voice.', 'unit').optional(),
  }),
  form({ wait: seconds('Seconds by which what follows is delayed.') }),
  form({ set: id('A variable to set. All start at 0.', 'variable'), to: number('Its new value.') }),
  form({ add: id('A variable to add to.', 'variable'), by: number('How much; 1 if left out.').optional() }),
  form({ reveal: id('A hidden objective that is shown, and starts.', 'objective') }),
  form({ checkpoint: z.literal(true).describe('A lost mission can be tried again from this moment.') }),
  form({ win: text(200, 'The mission is won, with these words.') }),
  form({ lose: text(200, 'The mission is lost, with these words.') }),
] as const;

const spawnKind = z.object({
  spawn: z.object({ kind: kindName('entities', 'Its kind.') }).describe('A unit, prop or pickup that appears.'),
  ...where,
});

export const effectSchema = z.union([...EFFECT_FORMS, spawnKind]);

/** These two take their reach and their look from a grenade, so only a grenade has them. */
export const grenadeEffectSchema = z.union([
  z.object({ blast: amount(0, 100_000, 'Damage to each torso in reach. It also shoves, and breaks tiles.') }),
  z.object({ shards: count(0, 200, 'Shards that fly outward.') }),
  ...effectSchema.options,
]);

export type Effect = z.infer<typeof effectSchema>;
export type GrenadeEffect = z.infer<typeof grenadeEffectSchema>;

export const effectList = <Union extends z.ZodType>(union: Union, description: string) =>
  added(z.array(union).max(MOST_EFFECTS).describe(description));
