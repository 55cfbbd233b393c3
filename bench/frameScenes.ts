// The levels that a frame is timed on.
import type { Level } from '../src/level/schema.ts';
import { riotLevel } from './riotScene.ts';

const IN_VIEW = 500;
const OUT_OF_VIEW = 5000;
const [PEN_WIDTH, PEN_HEIGHT] = [32, 18];
/** Rows of wall between the pen and the riot that is out of view. */
const GAP = 30;
const CENTER = [PEN_WIDTH / 2, PEN_HEIGHT / 2] as const;

/** A pen the size of the screen, with the survivor in the middle of it, and far below it the tick's own scene. */
export function penLevel(withOutOfView: boolean): Level {
  const far = riotLevel(OUT_OF_VIEW);
  const row = (symbols: string) => symbols.padEnd(far.grid[0].length, '#');
  const inside = PEN_WIDTH - 1;
  const near = far.entities.slice(1, IN_VIEW + 1).map((unit, index) => ({
    ...unit,
    id: `near${index}`,
    at: [1 + (index % inside), 1 + Math.floor(index / inside)],
  }));
  const below = far.entities.slice(1).map((unit) => ({ ...unit, at: [unit.at[0], unit.at[1] + PEN_HEIGHT + GAP] }));
  return {
    ...far,
    grid: [
      row(''),
      ...Array(PEN_HEIGHT - 1).fill(row(`#${'.'.repeat(inside)}`)),
      ...Array(GAP).fill(row('')),
      ...far.grid,
    ],
    entities: [
      { kind: 'player', id: 'watcher', at: [...CENTER], hp: 1_000_000 },
      ...near,
      ...(withOutOfView ? below : []),
    ] as Level['entities'],
  };
}

const CAMP = [
  '########################################',
  '#.==.==.x#..........##.......#x..==..xx#',
  '#........#..........##.......#.........#',
  '#.==.....+...................+.....==..#',
  '#........#....xx......==.....#.........#',
  '#x..==..x#....xx.............#.==....x.#',
  '####%%####...................####+######',
  '#......................................#',
  '#...##.........................==......#',
  '#...##......==.............x...........#',
  '#......................................#',
  '#......................................#',
  '#.......xx...............#.......##....#',
  '#................==..............##....#',
  '#......................................#',
  '#####+####...................####%%#####',
  '#x......x#.....#........xx...#x...==..x#',
  '#..==....#...................#.........#',
  '#........+..........~~~......+...==....#',
  '#..==..==#..........~~~......#.........#',
  '#x.......#...................#xx.....==#',
  '########################################',
];

/** A fight of a mission's size, at night and in the rain. The view furnishes it by room. */
export const nightLevel = (): Level =>
  ({
    version: 1,
    name: 'Night',
    grid: CAMP,
    time: 'night',
    weather: 'rain',
    lamps: [3, 11, 19].flatMap((y) => [6, 16, 26, 36].map((x) => ({ at: [x, y], color: '#ffd9a0', radius: 7 }))),
    entities: [
      { kind: 'player', id: 'watcher', at: [16, 11], hp: 1_000_000 },
      ...Array.from({ length: 20 }, (_, index) => ({
        kind: index % 2 ? 'raider' : 'rifleman',
        id: `u${index}`,
        at: [18 + (index % 5) * 2, 7 + Math.floor(index / 5)],
        hp: 1_000_000,
      })),
    ],
    objectives: [],
    triggers: [],
  }) as Level;
