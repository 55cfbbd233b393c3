/** Past any of these a file is refused, so that no level can stall or exhaust the machine that opens it. */
export const LIMITS = {
  megabytes: 16,
  bytes: 16 * 1024 * 1024,
  /** Tiles along either side. */
  side: 1024,
  /** Tiles in all the layers of a Tiled or LDtk map. */
  layerTiles: 32 * 1024 * 1024,
  /** Objects on all the layers of such a map, of which most need not be entities. */
  mapObjects: 100_000,
  entities: 20_000,
  kinds: 20_000,
  /** Keys in one object. */
  keys: 20_000,
  /** Entries in one list, other than a map's tiles. */
  entries: 100_000,
  /** Joined in one trigger. */
  conditions: 200,
  switches: 200,
  nesting: 64,
  /** Objects and lists in a whole file. More would take seconds only to parse. */
  brackets: 1_500_000,
} as const;

/** 20000 as "20,000", whatever the locale. */
export const grouped = (value: number): string =>
  Number.isSafeInteger(value) ? String(value).replace(/\B(?=(\d{3})+$)/g, ',') : String(value);

export const TOO_LARGE = `the file is larger than the limit of ${LIMITS.megabytes} MB`;

export const tooManyTiles = (what: string, width: number, height: number) =>
  `${what} is ${width} × ${height} tiles, past the limit of ${LIMITS.side} × ${LIMITS.side}`;

export const tooManyLayerTiles = (layer: string) =>
  `with the layer ${layer}, the map is past the limit of ${grouped(LIMITS.layerTiles)} tiles in all layers`;

export const tooManyRows = (count: string) =>
  `the grid has ${count} rows, past the limit of ${LIMITS.side} × ${LIMITS.side} tiles`;

export const tooManyEntities = (count: string) =>
  `the level has ${count} entities, past the limit of ${grouped(LIMITS.entities)}`;
