import { TILE } from '../../content/tiles.ts';

/** Split at spaces, punctuation, digits and camelCase. */
const wordsOf = (name: string): string[] =>
  (name.match(/\p{Lu}?\p{Ll}+|\p{Lu}+s?(?!\p{Ll})/gu) ?? []).map((word) => word.toLowerCase());

const EXCLUDING_WORD = /^(enemy|non|tops?)$/;

/** A test for names that have one of some words, whatever their other words. */
const named =
  (word: RegExp) =>
  (name: string): boolean => {
    const words = wordsOf(name);
    return words.some((each) => word.test(each)) && !words.some((each) => EXCLUDING_WORD.test(each));
  };

export const isRuledOut = (name: string): boolean => wordsOf(name).some((word) => EXCLUDING_WORD.test(word));

export const namesCollisions = named(/^(collisions?|colliders?|blocked|blocking|obstacles?|solids?)$/);
export const namesCollidingTile = named(/^(collides?|solid)$/);
export const namesWalls = named(/^walls?$/);
export const namesWallShapes = named(/^(collisions?|colliders?|boundaries|walls?|solids?|obstacles?)$/);
export const namesWallValue = named(/^(walls?|solids?)$/);
export const namesOpenGround = named(
  /^(floors?|ladders?|stairs?|paths?|walkable|passable|empty|air|none|background|bg)$/,
);
export const namesPlayer = named(/^player$/);
export const namesSpawn = named(/^(start|spawns?|spawners?|spawnpoints?)$/);
const namesSomeoneElse = named(
  /^(zombie|monster|mob|npc|boss|foe|guard|creep|bot|ghost|skeleton|slime|bandit|item|loot|pickup|weapon|ammo|coin|chest|wave|enemie)s?$/,
);
const PLAIN_WORD = /^(start|spawns?|spawners?|spawnpoints?|points?|pos|position|location|default|level|map|hero|p)$/;

/** How surely a name means where the player starts: 0 for not at all, and 3 for "PlayerSpawn". */
export function startRankOf(name: string): number {
  if (namesPlayer(name)) return 3;
  if (!namesSpawn(name) || namesSomeoneElse(name)) return 0;
  return wordsOf(name).every((word) => PLAIN_WORD.test(word)) ? 2 : 1;
}

const OTHER_TILES = [
  { tile: TILE.door, matches: named(/^doors?$/) },
  { tile: TILE.crate, matches: named(/^crates?$/) },
  { tile: TILE.glass, matches: named(/^glass$/) },
  { tile: TILE.cover, matches: named(/^covers?$/) },
  { tile: TILE.water, matches: named(/^water$/) },
];

/** The tile, other than wall, that a layer or value is named for. */
export const tileNamed = (name: string): number | undefined => OTHER_TILES.find(({ matches }) => matches(name))?.tile;
