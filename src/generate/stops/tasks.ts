// What each kind of stop asks. Every one ends at an exit, so that there is time to go back for the fallen.
import type { MissionKind } from '../../content/expedition/rules.ts';
import { EXIT } from '../../content/grenades.ts';
import { TILE } from '../../content/tiles.ts';
import type { Objective, Trigger } from '../../level/schema.ts';
import { areaOf, boxAround, centerOf, contains, facingFrom, inset, type Tile } from '../boxes.ts';
import { type Space, sharedWall } from '../floorPlan.ts';
import { leaveInCorner } from '../posting.ts';
import { NUMBERS, STOP_NUMBERS } from '../tables.ts';
import { farSide, party, type Scene, type Task } from './scene.ts';

function exitIn({ site }: Scene, space: Space): Objective {
  leaveInCorner(site, space, EXIT);
  return { type: 'exit' };
}

function raid(scene: Scene): Task {
  const { site, spaces, force, all } = scene;
  const rooms = spaces.slice(1).filter(({ shape }) => shape === 'room');
  const stores = [1, 2, 3].map((third) => rooms[Math.ceil((rooms.length * third) / 3) - 1]);
  const ids = stores.map((room) => leaveInCorner(site, room, 'loot'));
  return {
    briefing: `The ${force.name} keep three caches in these rooms. Take them, and leave by the yard.`,
    objectives: [{ type: 'collect', ids, text: 'Take the three caches' }, exitIn(scene, all('field')[0])],
  };
}

function rescue(scene: Scene): Task {
  const { site, force, captive, all } = scene;
  if (!captive) throw new Error('a rescue needs a captive');
  const [[cell], [corridor]] = [all('cell'), all('corridor')];
  const wall = sharedWall(cell, corridor);
  const door = wall[wall.length >> 1];
  site.paint([door], TILE.door);
  site.paint(tilesBeside(door, corridor), TILE.floor);
  site.reserve(boxAround(door, 1));
  site.add({ ...captive, at: site.nearest(cell) });
  const key = leaveInCorner(site, all('guards')[0], 'key');
  leaveInCorner(site, all('field')[0], EXIT);
  return {
    briefing: `The ${force.name} hold ${captive.name} in a locked cell. Find the key in the guard room, and bring ${captive.name} out through the yard. Gas will turn the guards on a prisoner too.`,
    objectives: [{ type: 'escort', ids: [captive.id] }],
    locks: [{ at: door, key }],
  };
}

const tilesBeside = ([x, y]: Tile, space: Space): Tile[] =>
  (
    [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ] satisfies Tile[]
  ).filter((at) => contains(space, at));

function sabotage(scene: Scene): Task {
  const { site, force, spaces, all } = scene;
  const { escapeSeconds, alarmParty } = STOP_NUMBERS;
  const valves = all('goal').map((room): Trigger => {
    const at = site.nearest(room);
    site.reserve(boxAround(at, 1));
    return {
      when: { use: at, text: 'Open the valve' },
      do: [{ add: 'valves' }, { cloud: 'gas', at }, { noise: 12, at }],
    };
  });
  const [field] = all('field');
  const alarm: Trigger = {
    when: { variable: 'valves', atLeast: valves.length },
    do: [
      { sound: 'alarm' },
      { message: 'The works will blow. Get back to where you came in.' },
      { reveal: 'escape' },
      ...party(scene, alarmParty, all('corridor')[0], site.nearest(field)),
    ],
  };
  return {
    briefing: `The ${force.name} make gas here. Open the three valves, and be back at the gate within ${escapeSeconds} seconds of the last. Each valve lets out a cloud.`,
    objectives: [
      { type: 'variable', variable: 'valves', atLeast: valves.length, text: 'Open the valves' },
      { ...exitIn(scene, spaces[0]), id: 'escape', hidden: true, within: escapeSeconds },
    ],
    triggers: [...valves, alarm],
  };
}

function holdout(scene: Scene): Task {
  const { site, force, spaces } = scene;
  const { holdSeconds, parties, firstParty, partyGrowth } = STOP_NUMBERS;
  const [fort, ...yards] = spaces;
  // A parapet in the middle of each wall, to shoot and throw over.
  for (const yard of yards) {
    const wall = sharedWall(fort, yard).slice(2, -2);
    site.paint(
      wall.filter((at) => site.map.tileAt(at) === TILE.wall),
      TILE.cover,
    );
  }
  for (const supply of ['gas', 'ammo', 'ammo']) leaveInCorner(site, inset(fort, 1), supply);
  const first = site.dice.below(yards.length);
  const triggers = Array.from({ length: parties }, (_, index): Trigger => {
    const gate = farSide(yards[(first + index) % yards.length], fort);
    const side = COMPASS[Math.round(facingFrom(centerOf(fort), centerOf(gate)) / 45) % COMPASS.length];
    return {
      when: { seconds: 4 + Math.round((index * holdSeconds) / (parties + 0.5)) },
      do: [
        { message: `They are coming from the ${side}.` },
        ...party(scene, firstParty + index * partyGrowth, gate, site.nearest(fort)),
      ],
    };
  });
  return {
    briefing: `The ${force.name} are closing in from every side. Hold the blockhouse for ${holdSeconds} seconds, then break out.`,
    objectives: [{ type: 'survive', seconds: holdSeconds }, exitIn(scene, scene.all('field')[0])],
    triggers,
  };
}

const COMPASS = ['east', 'southeast', 'south', 'southwest', 'west', 'northwest', 'north', 'northeast'];

export const FEUD_FACTIONS = {
  crows: { name: 'Crows', color: 'purple', hostile: ['squad', 'jackals'] },
  jackals: { name: 'Jackals', color: 'orange', hostile: ['squad'] },
} satisfies Task['factions'];

function feud(scene: Scene): Task {
  const { site, spaces, all } = scene;
  const [field] = all('field');
  const sides = Object.entries(FEUD_FACTIONS).map(([faction, { name }], index) => {
    const hall = all('goal')[index];
    const chief = { kind: 'officer', id: `${faction}-chief`, name: `Chief of the ${name}`, faction };
    const marching = party(scene, NUMBERS.partySize, all('guards')[index], site.nearest(field));
    return {
      id: site.add({ ...chief, at: site.nearest(hall) }),
      marching: marching.map((action) => ('spawn' in action ? { spawn: { ...action.spawn, faction } } : action)),
    };
  });
  return {
    briefing:
      'The Crows and the Jackals are at war over this ground, and both shoot strangers. Let them wear each other down, then bring down both chiefs.',
    objectives: [
      { type: 'eliminate', ids: sides.map(({ id }) => id), text: 'Down both chiefs' },
      exitIn(scene, spaces[0]),
    ],
    triggers: [
      {
        when: { seconds: STOP_NUMBERS.feudSeconds },
        do: [{ message: 'Both camps are marching out.' }, ...sides.flatMap(({ marching }) => marching)],
      },
    ],
    factions: FEUD_FACTIONS,
  };
}

const hunt = (scene: Scene): Task => ({
  briefing: `The ${scene.force.name} keep it in the yard ahead. Gas will turn it on them.`,
  objectives: [exitIn(scene, scene.all('field')[0])],
});

function finale(scene: Scene): Task {
  const { site, force, all } = scene;
  const [hall] = all('goal').toSorted((a, b) => areaOf(b) - areaOf(a));
  const id = site.add({ ...STOP_NUMBERS.warlord, id: 'warlord', at: site.nearest(hall) });
  return {
    briefing: `The road ends at the keep of the ${force.name}. Bring down their warlord, and get past what he keeps in the pit.`,
    objectives: [{ type: 'eliminate', ids: [id], text: 'Down the warlord' }, exitIn(scene, all('field')[0])],
  };
}

export const TASKS: Readonly<Record<MissionKind, (scene: Scene) => Task>> = {
  raid,
  rescue,
  sabotage,
  holdout,
  feud,
  hunt,
  finale,
};
