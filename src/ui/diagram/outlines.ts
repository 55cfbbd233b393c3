// Front-facing figures, 92 wide and 150 tall, with x = 0 down the middle. Only the right half is written: a list of
// corners that the curve bends around, or passes through where one is marked with `!`.
import type { UnitKind } from '../../content/schema.ts';
import type { Point, Zone } from '../../content/vocabulary.ts';

export interface ZoneShape {
  readonly path: string;
  readonly shield: Point;
  readonly pips: Point;
}

export interface Outline {
  readonly name: string;
  readonly zones: Readonly<Record<Zone, ZoneShape>>;
  /** Eyes and the like, drawn over the zones. */
  readonly marks: string;
}

const corners = (list: string): Point[] =>
  list.split(' ').flatMap((corner) => {
    const [x, y] = corner.split(',').map(Number.parseFloat);
    return Array<Point>(corner.endsWith('!') ? 2 : 1).fill([x, y]);
  });

const mirrored = (points: Point[]): Point[] => points.map(([x, y]): Point => [-x, y]).reverse();

function curve(points: Point[]): string {
  const midway = (index: number) => {
    const [from, to] = [points[index], points[(index + 1) % points.length]];
    return `${(from[0] + to[0]) / 2} ${(from[1] + to[1]) / 2}`;
  };
  return `M${midway(points.length - 1)}${points.map(([x, y], index) => `Q${x} ${y} ${midway(index)}`).join('')}Z`;
}

/** One shape across the middle. */
const whole = (half: string) => curve([...corners(half), ...mirrored(corners(half))]);
/** Each shape on both sides. */
const pairs = (...sides: string[]) =>
  sides.map((side) => curve(corners(side)) + curve(mirrored(corners(side)))).join('');
const shape = (path: string, shield: Point, pips: Point): ZoneShape => ({ path, shield, pips });

const HUMAN: Outline = {
  name: 'human',
  zones: {
    head: shape(whole('7,1 12,8 11.5,19 7,28 2,30'), [17, 10], [0, 23]),
    torso: shape(whole('0,32 6,30! 11,33.5 19,35! 19,46 16,57 14,67 16.5,77! 2,84'), [0, 47], [0, 66]),
    arms: shape(
      pairs('21,35! 29,37 31.5,48 33,59 38,69 39.5,82 43,87 42,96 36,96 33.5,90 34,84 26,70 23.5,60 20,52! 21.3,43'),
      [34, 59],
      [-29, 60],
    ),
    legs: shape(
      pairs(
        '17,79! 20,92 18,108 16.5,113 18.5,123 14.5,138 21,143 22,148! 5.5,148! 6.5,138 4,124 6,112 2.5,99 1,85.5!',
      ),
      [17, 116],
      [-11, 100],
    ),
  },
  marks: '',
};

const ANTELOPE: Outline = {
  name: 'antelope',
  zones: {
    head: shape(
      whole('5,22 12,26 11,40 6,52 6,62') +
        pairs('4,22! 7,11 21,11 28,1! 25,15 13,17 11,24!', '13,28! 21,22 32,24! 23,33 13,34!'),
      [18, 42],
      [0, 47],
    ),
    torso: shape(whole('0,65 8,63 9,50 13,41! 22,52 26,70 22,90 10,102 0,105'), [0, 77], [0, 92]),
    arms: shape(
      pairs('20,95! 20,108 16,119 17,124 14,138 18,148! 6,148! 8.5,138 7,124 8,118 5,106!'),
      [12, 128],
      [-12, 114],
    ),
    legs: shape(
      pairs('25,60! 37,66 41,86 34,102 40,115 36,133 41,142! 29,142! 31,132 31,118 23,103 22.5,93! 28.5,76'),
      [35, 92],
      [-33, 84],
    ),
  },
  marks: pairs('4,34! 9.5,30! 8,37!'),
};

const REAPER: Outline = {
  name: 'reaper',
  zones: {
    head: shape(whole('5,13 18,10! 15,24 6,30 2,38') + pairs('3,12! 6,3 15,0! 9,5 7,11!'), [20, 12], [0, 27]),
    torso: shape(whole('0,39 6,35! 16,39! 13,56 7,70 15,86 13,108 2,128'), [0, 53], [0, 88]),
    arms: shape(
      pairs('18,39! 25,46! 28,30 33,16! 45,32 46,58 37,84! 39,56 34.5,38! 31,58! 23,56 15.5,49!'),
      [34, 62],
      [-38, 38],
    ),
    legs: shape(
      pairs(
        '14,79! 34,87! 41,112 44,146! 35,114 28,97! 16,90!',
        '14,102! 26,109! 26,128 21,148! 19,128 17,118! 10,114!',
      ),
      [33, 112],
      [-30, 94],
    ),
  },
  marks: pairs('4,20! 14,14! 11,22!'),
};

const BROODMOTHER: Outline = {
  name: 'broodmother',
  zones: {
    head: shape(whole('10,66 17,76 14,92 5,99') + pairs('3,100! 11,96! 11,109 3,118!'), [0, 104], [0, 89]),
    torso: shape(whole('12,3 30,14 36,42 31,62 20,75! 13,66 0,62'), [0, 26], [0, 45]),
    arms: shape(pairs('17,85! 30,92 31,114 16,138! 21,112 19,100 14,95!'), [24, 118], [-24, 102]),
    legs: shape(
      pairs('22,76! 41,77! 47,110 36,148! 39,110 34,89! 18.5,82!', '35.5,46! 46,30! 46,73! 41,54! 32,64!'),
      [36, 84],
      [-35, 83],
    ),
  },
  marks: pairs('2,76 7,76 7,82 2,82', '8,73 12,73 12,78 8,78', '14,18 24,22 24,34 14,30', '17,42 27,42 25,54 17,52'),
};

const CRAWLER: Outline = {
  name: 'crawler',
  zones: {
    head: shape(whole('8,33 16,42 14,56 5,61'), [0, 32], [0, 54]),
    torso: shape(whole('0,63 13,59 23,72 22,104 10,128 1,142'), [0, 82], [0, 102]),
    arms: shape(pairs('16,44! 30,34 25,14 8,6! 17,20 17,31 11,35!'), [27, 24], [-22, 30]),
    legs: shape(
      pairs(
        '21,67! 35,54! 46,74! 35,65! 24,77!',
        '24,84! 39,82! 46,110! 35,91! 23.5,94!',
        '21.5,102! 36,110! 35,140! 28,116! 18,112!',
      ),
      [35, 98],
      [-33, 87],
    ),
  },
  marks: pairs('4,47! 12,42! 10,50!'),
};

const BEASTS = new Map([ANTELOPE, REAPER, BROODMOTHER, CRAWLER].map((outline) => [outline.name, outline]));

export const outlineOf = (look: UnitKind['look']): Outline => BEASTS.get(look) ?? HUMAN;
