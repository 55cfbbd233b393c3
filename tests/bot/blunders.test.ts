// Each of the soak's watchers, shown a game that has been broken so as to commit its blunder.
import { expect, test } from 'vitest';
import { blunderWatch } from '../../bench/soakBlunders.ts';
import { attach, detach } from '../../src/sim/core/entities.ts';
import { headFor } from '../../src/sim/space/routes.ts';
import { damageProp } from '../../src/sim/space/terrain.ts';
import { room, Scene, wounds } from '../systems/scene.ts';

const HERO = { kind: 'player', id: 'hero', at: [2, 2] };

/** What the watchers say of a game left alone, and of one that is meddled with before each tick. */
function verdicts(entities, meddle, seconds) {
  return [() => {}, meddle].map((beforeTick) => {
    const { game } = new Scene({ grid: room(60, 12), entities: [HERO, ...entities], objectives: [] }, 1);
    const watch = blunderWatch(game);
    for (let tick = 0; tick < seconds * 60; tick++) {
      beforeTick(game.world, (id) => game.world.ids.entity(id));
      const blunder = watch(game.step());
      if (blunder) return blunder;
    }
    return null;
  });
}

function pin({ Position }, unit, [x, y]) {
  [Position.x[unit], Position.y[unit]] = [x, y];
}

test.each([
  [
    'mate set off a barrel that hurt',
    [
      { kind: 'medic', id: 'mate', at: [4, 4] },
      { kind: 'barrel', id: 'barrel', at: [3, 2] },
    ],
    (world, id) => world.tick === 1 && damageProp(world, id('barrel'), 99, id('mate')),
    2,
  ],
  [
    'mate keeps pushing at a prop',
    [
      { kind: 'medic', id: 'mate', at: [12, 2] },
      { kind: 'barrel', id: 'barrel', at: [11, 2] },
    ],
    (world, id) => {
      pin(world, id('mate'), [11.7, 2]);
      pin(world, id('barrel'), [11, 2]);
      headFor(world, id('mate'), 2, 2);
    },
    12,
  ],
  [
    'guard stands frozen on its patrol',
    [
      {
        kind: 'rifleman',
        id: 'guard',
        at: [45, 5],
        patrol: [
          [55, 5],
          [45, 5],
        ],
      },
    ],
    (world, id) => pin(world, id('guard'), [45, 5]),
    22,
  ],
  [
    'hurt is left down by a mate who is free',
    [
      { kind: 'medic', id: 'mate', at: [4, 4] },
      { kind: 'gunner', id: 'hurt', at: [10, 4], ai: 'hold', hp: 1, medkits: 0, wounds: wounds('torso', 'severe') },
    ],
    (world, id) => pin(world, id('mate'), [4, 4]),
    20,
  ],
  [
    'mate spends a medkit on a scratch',
    [{ kind: 'medic', id: 'mate', at: [4, 4], wounds: wounds('arms', 'minor') }],
    (world, id) => attach(world, id('mate'), world.Treating),
    2,
  ],
  [
    'guard ignores a body in plain view',
    [
      { kind: 'rifleman', id: 'guard', at: [45, 5], facing: 0 },
      { kind: 'rifleman', id: 'body', at: [50, 5], ai: 'off', hp: 1, wounds: wounds('torso', 'severe') },
    ],
    (world, id) => detach(world, id('body'), world.Undiscovered),
    6,
  ],
  [
    'kit was used up for nothing',
    [{ kind: 'medkit', id: 'kit', at: [3, 2] }],
    (world, id) => {
      // The kit that it picks up on the second tick only makes up for one that vanishes.
      if (world.tick !== 1) return;
      pin(world, id('hero'), [3, 2]);
      world.Care.medkits[id('hero')]--;
    },
    1,
  ],
])('the soak notices when %s', (blunder, entities, meddle, seconds) => {
  expect(verdicts(entities, meddle, seconds)).toEqual([null, expect.stringContaining(blunder)]);
});

test.each(['medic', 'scout', 'gunner'])('a %s who is near death takes one medkit, when one is enough', (kind) => {
  for (let start = 0; start < 12; start++) {
    const mate = { kind, id: 'mate', at: [4, 4], medkits: 4, careSpeed: 1 + start / 8 };
    const scene = new Scene({ grid: room(8, 8), entities: [HERO, mate], objectives: [] }, 1);
    const { world } = scene.game;
    world.Health.hp[world.ids.entity('mate')] = 20;
    expect(scene.seconds(3).all('heal', { with: 'medkit' })).toHaveLength(1);
  }
});

test('a remedy is left on the ground until it is needed', () => {
  const content = { items: { salve: { effects: [{ heal: 20 }, { cure: 'burning' }] } } };
  const taken = (stats) => {
    const entities = [
      { ...HERO, ...stats },
      { kind: 'salve', at: HERO.at },
    ];
    return new Scene({ grid: room(8, 8), entities, content, objectives: [] }, 1).seconds(3).all('pickup').length;
  };
  expect([taken({}), taken({ wounds: wounds('torso', 'minor') })]).toEqual([0, 1]);
});
