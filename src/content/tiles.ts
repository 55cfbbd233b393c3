/** What a tile can stop. A tile's `stops` is a sum of these. */
export const STOPS = {
  walking: 1,
  sight: 2,
  gas: 4,
  /** Even a monster that smashes through everything breakable. */
  charge: 8,
  /** Like `walking`, less the doors that a walker opens. */
  route: 16,
  /** Even a cornered monster, which tramples low cover too. */
  rampage: 32,
} as const;

export interface TileKind {
  readonly name: TileName;
  readonly symbol: string;
  readonly stops: number;
  /** Multiplies walking speed. */
  readonly speed: number;
  /** Damage from bullets that breaks it; 0 if none does. */
  readonly hp: number;
  /** Whether blasts and monsters turn it into floor. */
  readonly breakable: boolean;
}

export const TILE = {
  floor: 0,
  wall: 1,
  door: 2,
  crate: 3,
  glass: 4,
  cover: 5,
  water: 6,
  openDoor: 7,
  lockedDoor: 8,
} as const;
export type TileName = keyof typeof TILE;

// Whatever stops sight also stops bullets, blasts and grenades.
const SOLID = STOPS.walking | STOPS.sight | STOPS.gas;
const UNYIELDING = SOLID | STOPS.route | STOPS.charge | STOPS.rampage;

/** Indexed by `TILE`. Open and locked doors have no symbol, since a grid cannot hold them. */
export const TILE_KINDS: readonly TileKind[] = [
  { name: 'floor', symbol: '.', stops: 0, speed: 1, hp: 0, breakable: false },
  { name: 'wall', symbol: '#', stops: UNYIELDING, speed: 1, hp: 0, breakable: false },
  { name: 'door', symbol: '+', stops: SOLID, speed: 1, hp: 0, breakable: true },
  { name: 'crate', symbol: 'x', stops: SOLID | STOPS.route, speed: 1, hp: 70, breakable: true },
  { name: 'glass', symbol: '%', stops: STOPS.walking | STOPS.route | STOPS.gas, speed: 1, hp: 0, breakable: true },
  { name: 'cover', symbol: '=', stops: STOPS.walking | STOPS.route | STOPS.charge, speed: 1, hp: 0, breakable: false },
  { name: 'water', symbol: '~', stops: 0, speed: 0.5, hp: 0, breakable: false },
  { name: 'openDoor', symbol: '', stops: 0, speed: 1, hp: 0, breakable: true },
  { name: 'lockedDoor', symbol: '', stops: UNYIELDING, speed: 1, hp: 0, breakable: false },
];

/** The index in `TILE_KINDS` of each grid character. */
export const TILE_OF_SYMBOL: ReadonlyMap<string, number> = new Map([
  [' ', TILE.wall],
  ...TILE_KINDS.flatMap(({ symbol }, index) => (symbol ? [[symbol, index] as const] : [])),
]);
