// The game's own pictures and sounds, by name, and the form of those that a level brings.
import * as z from 'zod';
import { amount, byName, type ContentGroup, kindName } from './fields.ts';

export const WEAPON_LOOKS = [
  ...(['pistol', 'revolver', 'silenced-pistol', 'smg', 'rifle', 'shotgun', 'sniper-rifle', 'machine-gun'] as const),
  ...(['dart-gun', 'knife', 'blade', 'sword', 'jaws', 'none'] as const),
] as const;
export const HUMAN_LOOKS = [
  ...(['player', 'scout', 'medic', 'gunner', 'breacher'] as const),
  ...(['rifleman', 'shotgunner', 'sniper', 'grenadier', 'raider', 'knight', 'civilian'] as const),
  ...(['field-medic', 'officer', 'shield-bearer'] as const),
] as const;
export const BEAST_LOOKS = ['crawler', 'antelope', 'reaper', 'broodmother', 'listener'] as const;

export const LOOKS = {
  units: [...HUMAN_LOOKS, ...BEAST_LOOKS],
  props: ['barrel', 'gas-tank'],
  weapons: WEAPON_LOOKS,
  grenades: ['gas', 'flashbang', 'frag', 'f1', 'barrel', 'smoke', 'fire'],
  items: ['key', 'loot', 'papers'],
  statuses: ['stun', 'blind', 'aggression', 'grudge', 'knockdown', 'burning', 'poison', 'slow', 'boost'],
  clouds: ['gas', 'smoke', 'fire'],
} as const satisfies Record<ContentGroup, readonly string[]>;

export const SOUNDS = ['alarm', 'chime'] as const;

export const COLOR_NAMES = [
  'orange',
  'purple',
  'teal',
  'yellow',
  'pink',
  'brown',
  'white',
  'gray',
  'blue',
  'red',
  'green',
] as const;
export type ColorName = (typeof COLOR_NAMES)[number];

export const BADGES = ['diamond', 'triangle', 'square', 'star', 'cross', 'moon', 'ring', 'bars'] as const;
export type Badge = (typeof BADGES)[number];

export const lookName = (group: ContentGroup, description: string) => kindName(`${group} looks`, description);

export const lookSchema = z.object({
  image: z.string().describe('A PNG or SVG that faces east: its path in a pack, or a "data:" URL in a level.'),
  size: amount(0.1, 16, 'How many tiles wide it is drawn.').optional(),
});
export type Picture = z.infer<typeof lookSchema>;

export const looksSchema = byName(lookSchema, 'Pictures of its own, by the name that a "look" gives.');
export const soundsSchema = byName(
  z.string().describe('A WAV, MP3 or Ogg file: its path in a pack, or a "data:" URL in a level.'),
  'Sounds of its own, by name.',
);

// Only what a level holds itself is ever shown or played, so that no level can make the page fetch anything.
export const isEmbeddedImage = (url: string): boolean => /^data:image\/(png|svg\+xml)[;,]/.test(url);
export const isEmbeddedSound = (url: string): boolean => /^data:audio\/[\w.+-]+;base64,/.test(url);

/** A kind as the catalog has it. `picture` is the look that it asked for, and `look` the game's own that stands in. */
export type WithLook<Kind, Group extends ContentGroup> = Omit<Kind, 'look'> & {
  look: (typeof LOOKS)[Group][number];
  picture: string;
};

/** The two after a change of `look`. */
export function changeLook<Look extends string>(
  group: ContentGroup,
  base: { look: Look; picture: string },
  asked: string | undefined,
): { look: Look; picture: string } {
  const isOwn = (LOOKS[group] as readonly (string | undefined)[]).includes(asked);
  return { look: isOwn ? (asked as Look) : base.look, picture: asked ?? base.picture };
}
