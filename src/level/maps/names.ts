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

export const namesCollisions = named(/^(collisions?|colliders?|blocked|blocking|obstacles?|solid)$/);
export const namesCollidingTile = named(/^(collides?|solid)$/);
export const namesWalls = named(/^walls?$/);
export const namesWallShapes = named(/^(collisions?|boundaries|walls)$/);
export const namesWallValue = named(/^(walls?|solid)$/);
export const namesPlayer = named(/^player$/);
export const namesSpawn = named(/^(start|spawns?|spawners?|spawnpoints?)$/);

const OTHER_TILES = [
  { tile: TILE.door, matches: named(/^doors?$/) },
  { tile: TILE.crate, matches: named(/^crates?$/) },
  { tile: TILE.glass, matches: named(/^glass$/) },
  { tile: TILE.cover, matches: named(/^covers?$/) },
  { tile: TILE.water, matches: named(/^water$/) },
];

/** The tile, other than wall, that a layer or value is named for. */
export const tileNamed = (name: string): number | undefined => OTHER_TILES.find(({ matches }) => matches(name))?.tile;
