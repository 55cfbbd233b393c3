// Front-facing figures, 92 wide and 150 tall, with x = 0 down the middle. Only the right half is written: a list of
// corners that the curve bends around, or passes through where one is marked with `!`.
import type { UnitKind } from '../../content/schema.ts';
import type { Part, Point, Zone } from '../../content/vocabulary.ts';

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
  /** Where lasting injuries are drawn, if not with the pips. */
  readonly scars?: Readonly<Record<Part, Point>>;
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
  scars: { head: [-3, 12], arms: [-33, 75], body: [-13, 40], waist: [-8, 60], legs: [-11, 118] },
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
    head: shape(whole('10,85 17,75 14,59 5,52') + pairs('3,51! 11,55! 11,42 3,33!'), [0, 47], [0, 62]),
    torso: shape(whole('12,148 30,137 36,109 31,89 20,76! 13,85 0,89'), [0, 125], [0, 106]),
    arms: shape(pairs('17,66! 30,59 31,37 16,13! 21,39 19,51 14,56!'), [24, 33], [-24, 49]),
    legs: shape(
      pairs('22,75! 41,74! 47,41 36,3! 39,41 34,62! 18.5,69!', '35.5,105! 46,121! 46,78! 41,97! 32,87!'),
      [36, 67],
      [-35, 68],
    ),
  },
  marks: pairs(
    '2,75 7,75 7,69 2,69',
    '8,78 12,78 12,73 8,73',
    '14,133 24,129 24,117 14,121',
    '17,109 27,109 25,97 17,99',
  ),
};

/** It has no eyes: a fan of a frill around a bare skull, and long arms to feel with. */
const LISTENER: Outline = {
  name: 'listener',
  zones: {
    head: shape(
      whole('6,15 11,26 8,41 3,49') +
        pairs('3,13! 5,0! 12,9 21,2! 23,13 35,12! 30,22 39,30! 27,33 27,43! 11,39! 14,26 9,15'),
      [24, 22],
      [0, 33],
    ),
    torso: shape(whole('0,51 8,45! 20,50! 18,68 10,84 14,99! 5,108 1,132!'), [0, 66], [0, 84]),
    arms: shape(
      pairs('22,50! 34,53 44,72! 44,96 47,112! 41,103! 38,114! 37,96 37,74! 29,63 21,61!'),
      [37, 66],
      [-37, 72],
    ),
    legs: shape(
      pairs('14,90! 28,92 34,112! 24,130! 26,141 34,148! 15,148! 17,128! 21,115! 9,108! 16,100!'),
      [25, 108],
      [-24, 110],
    ),
  },
  marks: pairs('0,38! 6,35! 4,43! 2,40!', '15,18! 20,9! 17,20!', '17,29! 31,29! 17,31!'),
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

const BEASTS = new Map([ANTELOPE, REAPER, BROODMOTHER, LISTENER, CRAWLER].map((outline) => [outline.name, outline]));

export const outlineOf = (look: UnitKind['look']): Outline => BEASTS.get(look) ?? HUMAN;
