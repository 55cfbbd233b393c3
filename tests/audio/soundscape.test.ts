// Real games, heard through a speaker that writes down what it is asked to play.
import { expect, test } from 'vitest';
import { SOUND_NAMES, SOUNDS } from '../../assets/sounds/sounds.ts';
import { createAudio } from '../../src/audio/createAudio.ts';
import { callsOf } from '../../src/audio/eventSounds.ts';
import { earsOf } from '../../src/audio/hearing.ts';
import { Mixer, VOICE_LIMIT } from '../../src/audio/mixer.ts';
import { Soundscape } from '../../src/audio/soundscape.ts';
import { renderSheet } from '../../src/audio/synth/sheet.ts';
import { readLevel } from '../../src/level/readLevel.ts';
import { addWound } from '../../src/sim/body/wounds.ts';
import { Game } from '../../src/sim/game.ts';
import { DEFAULT_SETTINGS } from '../../src/storage/settings.ts';

const HERO = { kind: 'player', id: 'hero', at: [20, 4], hp: 100_000, evasion: 20 };
/** An open hall, with a closed room in its south-west corner. */
const GRID = [
  ...Array(7).fill('.'.repeat(100)),
  '#'.repeat(24).padEnd(100, '.'),
  `${'.'.repeat(23)}#`.padEnd(100, '.'),
];
const burst = (grenade, at) => ({ triggers: [{ when: { seconds: 0.1 }, do: [{ explode: grenade, at }] }] });

function listenTo(entities = [], rest = {}) {
  const { level, problems } = readLevel(
    JSON.stringify({ grid: GRID, entities: [HERO, ...entities], objectives: [], ...rest }),
  );
  expect(problems).toEqual([]);
  const game = new Game(level, 1);
  const played = [];
  const events = [];
  const speaker = {
    play(sound, heard, pitch, clip) {
      const voice = { sound, ...heard, pitch, clip, held: false, stopped: false };
      played.push(voice);
      return {
        seconds: 1,
        adjust: (now) => Object.assign(voice, now),
        hold: (held) => Object.assign(voice, { held }),
        stop: () => Object.assign(voice, { stopped: true }),
      };
    },
  };
  const soundscape = new Soundscape(speaker);
  const scene = {
    game,
    played,
    events,
    speaker,
    soundscape,
    all: (sound) => played.filter((voice) => voice.sound === sound),
    mood: () => soundscape.mood(game.frame),
    seconds(seconds, controls = {}) {
      game.control(controls);
      for (let tick = 0; tick < seconds * 60; tick++) {
        const happened = game.step();
        events.push(...happened);
        soundscape.notice(happened, game.frame, game.frame.tick / 60);
        soundscape.update(game.frame, false);
      }
      return scene;
    },
  };
  return scene;
}

const heardAt = (at) => listenTo([], burst('frag', at)).seconds(0.3).all('frag')[0];

test('a quiet room is silent, and walking is not', () => {
  const scene = listenTo().seconds(1);
  expect(scene.played).toEqual([]);
  expect(scene.seconds(2, { move: [1, 0] }).all('step').length).toBeGreaterThan(3);
});

test('sounds pan and fade with their place, and walls muffle them', () => {
  const [east, west, far, open, walled] = [
    [28, 4],
    [12, 4],
    [50, 4],
    [20, 0],
    [20, 8],
  ].map(heardAt);
  expect(east.pan).toBeGreaterThan(0.5);
  expect(west.pan).toBeCloseTo(-east.pan);
  expect(far.volume).toBeLessThan(east.volume / 2);
  expect([open.muffled, walled.muffled]).toEqual([false, true]);
  expect(walled.volume).toBeLessThan(open.volume * 0.7);
  expect(heardAt([98, 4])).toBeUndefined();
});

test('a bullet on the near face of a wall is not muffled by it', () => {
  const impacts = listenTo()
    .seconds(1, { aim: [20, 7], fire: true })
    .all('impact-wall');
  expect(new Set(impacts.map(({ muffled }) => muffled))).toEqual(new Set([false]));
});

test("a level's own weapon sounds like its look, at a pitch that varies", () => {
  const content = { weapons: { 'tack-gun': { extends: 'rifle', look: 'smg' } } };
  const scene = listenTo([], { content, entities: [{ ...HERO, weapon: 'tack-gun' }] });
  const shots = scene.seconds(2, { aim: [40, 4], fire: true }).all('smg');
  expect(new Set(shots.map(({ pitch }) => pitch)).size).toBeGreaterThan(5);
});

test('every act has a sound, whoever does it', () => {
  const acts = `reload reloaded dry-fire switch-weapon disarmed dodge sprint-step pull-pin replace-pin mask-broken
    suspicious alert flee laser enraged join called-shot call-medic rout rally mask-on`.split(/\s+/);
  const kinds = listenTo().game.frame.catalog.units.list.map(({ kind }) => kind);
  const { frame } = listenTo(kinds.map((kind, index) => ({ kind, id: kind, at: [30 + 3 * index, 4] }))).game;
  for (const unit of kinds) {
    for (const act of acts) {
      const calls = callsOf({ type: 'act', unit, act, tick: 0 }, frame);
      expect(
        calls.filter(({ sound }) => SOUNDS[sound]?.layers),
        `${unit} ${act}`,
      ).toHaveLength(1);
    }
  }
});

test('a cloud hisses while it stands, and a pause holds it', () => {
  const scene = listenTo([], burst('gas', [26, 4])).seconds(2);
  expect(scene.played).toMatchObject([{ sound: 'gas' }, { sound: 'cloud', stopped: false }]);
  const [cloud] = scene.all('cloud');
  scene.soundscape.update(scene.game.frame, true);
  expect(cloud.held).toBe(true);
  scene.seconds(17);
  expect(cloud).toMatchObject({ held: false, stopped: false });
  expect(cloud.volume).toBeLessThan(0.5);
  scene.seconds(2);
  expect(cloud.stopped).toBe(true);
});

const doing = (...effects) => ({ triggers: [{ when: { seconds: 0.1 }, do: effects }] });
const namesIn = ({ played }) => played.map(({ sound }) => sound);

test.each([
  ['smoke', 'smolder'],
  ['fire', 'crackle'],
])("%s has its own burst and loop, and so has a level's grenade that makes it", (cloud, loop) => {
  const content = { grenades: { pot: { effects: [{ cloud }] } } };
  for (const grenade of [cloud, 'pot'])
    expect(namesIn(listenTo([], { content, ...burst(grenade, [26, 4]) }).seconds(1))).toEqual([cloud, loop]);
});

test('a key jingles and unlocks its door, which can then open and shut', () => {
  const grid = GRID.with(2, `${'.'.repeat(22)}+`.padEnd(100, '.'));
  const triggers = [{ when: { seconds: 1 }, do: [{ open: [22, 2] }, { wait: 0.5 }, { close: [22, 2] }] }];
  const scene = listenTo([{ kind: 'key', id: 'k', at: [20.3, 4] }], {
    grid,
    triggers,
    locks: [{ at: [22, 2], key: 'k' }],
  });
  expect(namesIn(scene.seconds(2))).toEqual(['pickup-key', 'unlock', 'door-open', 'door-shut']);
});

test('dialogue and news of objectives have their cues', () => {
  const objectives = [
    { type: 'survive', seconds: 60 },
    { type: 'survive', seconds: 0.5, id: 'a', hidden: true },
    { type: 'collect', ids: ['far'], optional: true, within: 1.5 },
  ];
  const scene = listenTo([{ kind: 'loot', id: 'far', at: [40, 4] }], {
    objectives,
    ...doing({ reveal: 'a' }, { wait: 0.2 }, { say: 'Go.' }),
  }).seconds(2);
  expect(namesIn(scene)).toEqual(['objective-shown', 'line', 'objective-done', 'objective-failed']);
});

test("a level's own sounds stand in for a gun's and an effect's, and fade as those would", () => {
  const url = `data:audio/wav;base64,${Buffer.from(renderSheet(SOUNDS.step).wav).toString('base64')}`;
  const scene = listenTo([], {
    sounds: { pew: url, bell: url, gong: url },
    content: { weapons: { ray: { extends: 'pistol', sound: 'pew' } } },
    entities: [{ ...HERO, weapon: 'ray' }],
    ...doing({ sound: 'bell' }, { sound: 'gong', at: [40, 4] }, { sound: 'alarm' }, { sound: 'bell', at: [98, 4] }),
  }).seconds(0.5);
  expect(scene.played).toMatchObject([
    { clip: 'bell', volume: 1 },
    { sound: 'alarm', clip: undefined },
    { clip: 'gong' },
  ]);
  expect(scene.played[2].volume).toBeLessThan(0.5);
  expect(scene.seconds(0.1, { aim: [40, 4], fire: true }).all('pistol')).toMatchObject([{ clip: 'pew' }]);
});

test('a civilian who runs from a shot cries out, and starts no fight music', () => {
  const scene = listenTo([{ kind: 'civilian', at: [24, 5] }]).seconds(2, { aim: [0, 4], fire: true });
  expect(namesIn(scene)).toContain('civilian-flee');
  expect(scene.mood()).toBe('calm');
});

test('a flashed survivor hears ringing, and everything muffled, until it passes', () => {
  const scene = listenTo([], burst('flashbang', [23, 4])).seconds(2, { aim: [40, 4], fire: false });
  expect(scene.all('flashbang')[0]).toMatchObject({ muffled: false });
  const [shot] = scene.seconds(0.2, { fire: true }).all('rifle');
  expect(shot.muffled).toBe(true);
  expect(scene.all('ringing')).toMatchObject([{ stopped: false }]);
  scene.seconds(2);
  expect(scene.all('rifle').at(-1)).toMatchObject({ muffled: false, volume: 1 });
  expect(scene.all('ringing')).toMatchObject([{ stopped: true }]);
});

test("in a battle, each of the player's shots is heard", () => {
  const crowd = Array.from({ length: 150 }, (_, i) => ({ kind: 'rifleman', at: [25 + (i % 25), Math.floor(i / 25)] }));
  const scene = listenTo(crowd, { ...burst('gas', [32, 3]), entities: [{ ...HERO, weapon: 'smg' }, ...crowd] });
  const shots = scene.seconds(3, { aim: [0, 4], fire: true }).events.filter(({ type }) => type === 'shot');
  const own = shots.filter(({ unit }) => unit === 'hero').length;
  expect(shots.length).toBeGreaterThan(own + 50);
  expect(scene.all('smg')).toHaveLength(own);
  expect(scene.all('rifle').length).toBeLessThan(shots.length - own);
});

test('at the voice limit, the faint give way to the loud, and nothing displaces the player', () => {
  const { speaker, played, game } = listenTo();
  const mixer = new Mixer(speaker);
  const ears = earsOf(game.frame);
  const din = SOUND_NAMES.filter((sound) => SOUNDS[sound].range).map((sound) => ({ sound, at: [24, 4], own: false }));
  mixer.play([{ sound: 'step', at: HERO.at, own: true }], ears, 0);
  for (let tick = 0; tick < 30; tick++) mixer.play(din, ears, tick / 60);
  expect(played.filter(({ stopped }) => !stopped)).toHaveLength(VOICE_LIMIT + 1);
  expect(played[0]).toMatchObject({ sound: 'step', stopped: false });
  const count = played.length;
  mixer.play([{ sound: 'dry-fire', at: [24, 4], own: false }], ears, 0.5);
  mixer.play([{ sound: 'dry-fire', at: HERO.at, own: true }], ears, 0.5);
  expect(played.slice(count)).toMatchObject([{ sound: 'dry-fire', volume: 1 }]);
});

test('the music follows the fight, and settles after it', () => {
  const scene = listenTo([{ kind: 'rifleman', id: 'guard', at: [26, 4], hp: 1, ai: 'hold', facing: 180 }]);
  expect(scene.mood()).toBe('calm');
  expect(scene.seconds(2).mood()).toBe('combat');
  expect(scene.seconds(9, { aim: [26, 4], fire: true }).mood()).toBe('tension');
  expect(scene.seconds(9, { fire: false }).mood()).toBe('calm');
});

test.each(['antelope', 'reaper', 'broodmother'])('the %s brings its voice, its cards and its music', (kind) => {
  const scene = listenTo([{ kind, at: [25, 3], facing: 180 }]).seconds(12);
  expect(scene.played.map(({ sound }) => sound)).toEqual(
    expect.arrayContaining([`${kind}-alert`, `${kind}-strike`, 'card']),
  );
  expect(scene.mood()).toBe('monster');
});

const wound = ({ game: { world } }, id, zone, severity) => addWound(world, world.ids.entity(id), zone, severity);
const beast = (kind, stats) => ({ kind, id: 'beast', at: [26, 4], facing: 180, hp: 5000, ...stats });
const SHOOT_EAST = { aim: [26, 4], fire: true };

test('a front clangs, and a part breaks with a roar', () => {
  const scene = listenTo([beast('antelope', { ai: 'off' })]).seconds(1, SHOOT_EAST);
  expect(scene.all('hit-front').length).toBeGreaterThan(0);
  expect(scene.all('hit-opening')).toEqual([]);
  wound(scene, 'beast', 'head', 'severe');
  scene.seconds(0.1);
  expect([scene.all('part-break'), scene.all('antelope-enraged')]).toMatchObject([[{}], [{}]]);
});

test("the listener's shriek lands with no slam, and its opening and each hit on it are heard", () => {
  const opening = { zone: 'head', from: 'all', seconds: 1.5 };
  const deck = [{ name: 'Shriek', type: 'attack', reach: 40, splash: 1, damage: 0, opening }];
  const scene = listenTo([beast('listener', { deck, reactions: [] })]).seconds(2.8, SHOOT_EAST);
  expect([scene.all('shriek'), scene.all('opening'), scene.all('slam')]).toMatchObject([[{}], [{}], []]);
  const hits = scene.events.filter(({ met }) => met === 'opening');
  expect(hits.length).toBeGreaterThan(0);
  expect(scene.all('hit-opening')).toHaveLength(hits.length);
});

test('a reaction does not sound like a plain card', () => {
  const reactions = [{ name: 'Snort', type: 'attack', reach: 40, on: 'still' }];
  const scene = listenTo([beast('antelope', { reactions })]).seconds(9);
  const snorts = scene.events.filter(({ card }) => card === 'Snort');
  expect(snorts.length).toBeGreaterThan(0);
  expect(scene.all('reaction')).toHaveLength(snorts.length);
});

test('a wounded soldier calls for a medic, wails when it breaks, and a shield falls', () => {
  const soldier = (kind, id, y) => ({ kind, id, at: [27, y], facing: 180, hp: 500 });
  const scene = listenTo([soldier('rifleman', 'hurt', 2), soldier('shield-bearer', 'bearer', 6)]).seconds(1);
  wound(scene, 'hurt', 'legs', 'moderate');
  expect(scene.seconds(0.5).all('human-medic')).toHaveLength(1);
  wound(scene, 'hurt', 'arms', 'severe');
  wound(scene, 'bearer', 'arms', 'moderate');
  scene.seconds(0.5);
  expect([scene.all('human-rout'), scene.all('shield-break')]).toMatchObject([[{}], [{}]]);
});

test('the end plays its stinger once, and stops the loops and the music', () => {
  const scene = listenTo([], { ...burst('gas', [26, 4]), objectives: [{ type: 'survive', seconds: 1 }] }).seconds(2);
  expect(scene.all('won')).toHaveLength(1);
  expect(scene.all('cloud')).toMatchObject([{ stopped: true }]);
  expect(scene.mood()).toBe('silence');
});

test('silencing leaves nothing playing', () => {
  const scene = listenTo([], burst('gas', [26, 4])).seconds(0.5, { aim: [20, 0], fire: true });
  expect(scene.played.length).toBeGreaterThan(4);
  scene.soundscape.silence();
  expect(scene.played.filter(({ stopped }) => !stopped)).toEqual([]);
});

test('without Web Audio the game goes on in silence', () => {
  const { game } = listenTo([], burst('frag', [26, 4]));
  const audio = createAudio(() => DEFAULT_SETTINGS);
  audio.begin(game.frame);
  for (let tick = 0; tick < 20; tick++) audio.notice(game.step(), game.frame);
  audio.update(game.frame, false);
  audio.menu('confirm');
  expect(audio.context).toBeNull();
});
