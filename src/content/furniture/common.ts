import type { Pieces } from './piece.ts';

const LAMPLIGHT = '#ffd9a0';

export const COMMON: Pieces = {
  // Low cover.
  bunk: { size: [2, 1], on: 'cover', rooms: ['barracks'] },
  bed: { size: [2, 1], on: 'cover', rooms: ['ward'] },
  footlocker: { size: [1, 1], on: 'cover', rooms: ['barracks'] },
  table: { size: [2, 1], on: 'cover', rooms: ['mess'] },
  'long-table': { size: [3, 1], on: 'cover', rooms: ['mess'] },
  'small-table': { size: [1, 1], on: 'cover', rooms: ['mess', 'office'] },
  desk: { size: [2, 1], on: 'cover', rooms: ['office'] },
  workbench: { size: [2, 1], on: 'cover', rooms: ['workshop', 'store'] },
  lathe: { size: [2, 1], on: 'cover', rooms: ['workshop'] },
  'radio-table': { size: [1, 1], on: 'cover', rooms: ['office', 'workshop'] },
  'map-table': { size: [2, 1], on: 'cover', rooms: ['office'] },
  washstand: { size: [1, 1], on: 'cover', rooms: ['barracks', 'ward'] },
  trolley: { size: [1, 1], on: 'cover', rooms: ['ward'] },
  sacks: { size: [1, 1], on: 'cover', rooms: ['store'] },
  tires: { size: [1, 1], on: 'cover', rooms: ['workshop'], themes: ['compound', 'desert', 'snow'] },
  sandbags: { size: [2, 1], on: 'cover', rooms: ['yard'], themes: ['compound', 'desert'] },
  logs: { size: [2, 1], on: 'cover', rooms: ['yard'], themes: ['snow'] },
  rocks: { size: [1, 1], on: 'cover' },
  brazier: { size: [1, 1], on: 'cover', light: { color: '#ffb066', radius: 6 } },

  // Crates.
  locker: { size: [1, 1], on: 'crate', rooms: ['barracks'] },
  shelves: { size: [2, 1], on: 'crate', rooms: ['store', 'workshop'] },
  cupboard: { size: [1, 1], on: 'crate', rooms: ['mess', 'office'] },
  'medicine-cabinet': { size: [1, 1], on: 'crate', rooms: ['ward'] },
  'filing-cabinet': { size: [1, 1], on: 'crate', rooms: ['office'] },
  cartons: { size: [1, 1], on: 'crate', rooms: ['store', 'ward'] },
  'ammo-boxes': { size: [1, 1], on: 'crate', rooms: ['store', 'barracks', 'workshop'] },
  'tarped-pallet': { size: [2, 2], on: 'crate', rooms: ['yard', 'store'] },
  'long-crate': { size: [2, 1], on: 'crate', rooms: ['yard'], themes: ['compound', 'desert'] },

  // Walls.
  tree: { size: [2, 2], on: 'wall', rooms: ['yard'], themes: ['compound'] },
  'small-tree': { size: [1, 1], on: 'wall', rooms: ['yard'], themes: ['compound'] },
  boulder: { size: [2, 2], on: 'wall', rooms: ['yard'], themes: ['desert', 'snow'] },
  'small-boulder': { size: [1, 1], on: 'wall' },
  pillar: { size: [1, 1], on: 'wall', rooms: ['barracks', 'store', 'ward', 'mess', 'office', 'workshop'] },
  /** It shines from the bottom edge of its tile. */
  'wall-lamp': { size: [1, 1], on: 'wall', mounted: true, light: { color: LAMPLIGHT, radius: 6 } },

  // On top of thick walls.
  'roof-vent': { size: [1, 1], on: 'wall', mounted: true, rooms: ['rooftop'], themes: ['compound', 'lab'] },
  skylight: { size: [2, 1], on: 'wall', mounted: true, rooms: ['rooftop'], themes: ['compound'] },
  'roof-tank': { size: [2, 2], on: 'wall', mounted: true, rooms: ['rooftop'], themes: ['compound'] },
  'air-duct': { size: [3, 1], on: 'wall', mounted: true, rooms: ['rooftop'], themes: ['lab'] },
  'sand-outcrop': { size: [2, 2], on: 'wall', mounted: true, rooms: ['rooftop'], themes: ['desert'] },
  'snow-outcrop': { size: [2, 2], on: 'wall', mounted: true, rooms: ['rooftop'], themes: ['snow'] },

  // Flat things.
  rug: { size: [3, 2], on: 'floor', rooms: ['office'], themes: ['compound', 'desert', 'snow'] },
  bedroll: { size: [1, 2], on: 'floor', rooms: ['barracks'] },
  stretcher: { size: [1, 2], on: 'floor', rooms: ['ward'] },
  pallet: { size: [1, 1], on: 'floor', rooms: ['store', 'workshop'] },
  'loose-tools': { size: [1, 1], on: 'floor', rooms: ['workshop'] },
  'loose-files': { size: [1, 1], on: 'floor', rooms: ['office', 'ward'] },
  'mess-tins': { size: [1, 1], on: 'floor', rooms: ['mess'] },
  boots: { size: [1, 1], on: 'floor', rooms: ['barracks'] },
  'bay-marks': { size: [2, 2], on: 'floor', rooms: ['store', 'workshop'] },
  puddle: { size: [2, 1], on: 'floor', rooms: ['yard'], themes: ['compound', 'lab'] },
  manhole: { size: [1, 1], on: 'floor', rooms: ['yard'], themes: ['compound', 'lab'] },
  'tire-tracks': { size: [4, 2], on: 'floor', rooms: ['yard'], themes: ['compound', 'desert', 'snow'] },
  lantern: { size: [1, 1], on: 'floor', light: { color: LAMPLIGHT, radius: 5 } },

  // Grounds.
  planks: { size: [2, 2], on: 'floor', ground: true },
  paving: { size: [2, 2], on: 'floor', ground: true },
  concrete: { size: [4, 4], on: 'floor', ground: true },
  dirt: { size: [4, 4], on: 'floor', ground: true, ragged: true },
  lino: { size: [2, 2], on: 'floor', ground: true },
  'tin-roof': { size: [2, 2], on: 'wall', ground: true },
  'felt-roof': { size: [6, 6], on: 'wall', ground: true },
  mesa: { size: [6, 6], on: 'wall', ground: true },
  'plant-deck': { size: [6, 6], on: 'wall', ground: true },
  'frozen-crag': { size: [6, 6], on: 'wall', ground: true },
  bedrock: { size: [4, 4], on: 'wall', ground: true },
};
