import { describe, expect, test } from 'vitest';
import { EnemySelection } from '../../src/app/enemySelection.ts';
import { LiveMission } from '../../src/app/liveMission.ts';
import { Run } from '../../src/app/run.ts';
import { bindingsWith } from '../../src/input/bindings.ts';
import { Input } from '../../src/input/input.ts';
import { renderEnemyBodyDiagram } from '../../src/ui/BodyDiagramUI.ts';
import { ZonePicker } from '../../src/ui/calledShots.ts';
import { fight, levelOf, tackGun, wounds } from './fight.ts';
import { dummy, hero, opener } from './room.ts';

const TIERS = { excellent: 70, good: 55, average: 40, low: 25, poor: 0 };
const isOpen = (frame) => frame.unit('beast').opening !== null;
const diagram = ({ frame }, id = 'beast') => renderEnemyBodyDiagram(id, 'hero', frame);
const tells = (html) => [...html.matchAll(/<li class="tell-\w+">([^<]*)/g)].map(([, text]) => text);
const picked = ({ frame }, id = 'beast') => new ZonePicker().pick(frame, id);
const byTier = (look) => Object.values(TIERS).map(look);

function duel(perception, isReady, stats = {}, heroStats = {}) {
  const scene = fight(
    [hero([5, 5], { perception, hp: 9000, evasion: 20, ...heroStats }), opener([8, 5], stats)],
    tackGun(20),
  );
  for (let left = 600; !isReady(scene.frame); left--) {
    expect(left).toBeGreaterThan(0);
    scene.ticks(1);
  }
  return scene;
}

describe("a monster's diagram", () => {
  test('tells the open zone from the good tier up, the next card at excellent, and the side to all', () => {
    expect(byTier((perception) => tells(diagram(duel(perception, isOpen))))).toEqual([
      ['Open: legs, rear', 'Next: Swipe', 'Front armor: 20'],
      ['Open: legs, rear', 'Front armor: 19-21'],
      ['Open: rear', 'Front armor: Heavy'],
      ['Open: rear'],
      ['Open: rear'],
    ]);
  });

  test.each([
    ['open', isOpen],
    ['winding up', (frame) => frame.cards()[0]?.area],
  ])('%s, is the same below the good tier whichever zone opens', (_, isReady) => {
    const opening = (zone) => ({
      deck: opener([0, 0]).deck.map((card) => ({ ...card, opening: { ...card.opening, zone } })),
    });
    const differs = (read) =>
      byTier((perception) => read(duel(perception, isReady, opening('arms'))) !== read(duel(perception, isReady)));
    expect(differs(diagram)).toEqual([true, true, false, false, false]);
    expect(differs(picked)).toEqual([true, true, false, false, false]);
  });

  test('tells what the card will open only until it has', () => {
    const scene = duel(55, (frame) => frame.cards()[0]?.area);
    expect(tells(diagram(scene))[0]).toBe('Will open: legs, rear');
    scene.until(({ type }) => type === 'strike');
    scene.ticks(1);
    expect(tells(diagram(scene))[0]).toBe('Open: legs, rear');
  });

  test("names broken parts in the level's own words, as text", () => {
    const stats = { parts: { arms: '<b>"Claws"' }, wounds: wounds('arms', 'severe') };
    const [low, poor] = [25, 0].map((perception) => diagram(duel(perception, () => true, stats)));
    expect(tells(low)).toEqual(['Broken: &#60;b&#62;&#34;Claws&#34;']);
    expect(low).not.toMatch(/<b>"|"Claws/);
    expect(poor).not.toMatch(/Claws|crack/);
  });

  test('has an outline for the listener', () => {
    expect(diagram(duel(70, () => true, { kind: 'listener' }))).toContain('data-outline="listener"');
  });
});

test('anyone sees a shield, and it takes an average eye to see a carried mask', () => {
  const guard = dummy('a', [8, 5], { kind: 'shield-bearer', ai: 'hold', tactics: { maskSeconds: 3 } });
  expect(byTier((perception) => tells(diagram(fight([hero([5, 5], { perception }), guard]), 'a')))).toEqual([
    ['Carries a mask', 'Shield: 30'],
    ['Carries a mask', 'Shield: 29-31'],
    ['Carries a mask', 'Shield: Heavy'],
    ['Shield'],
    ['Shield'],
  ]);
});

describe('one press', () => {
  test.each([
    ['a mask', 'head', 70, { mask: true, armor: { head: 9 } }],
    ['a shield', 'legs', 0, { kind: 'shield-bearer' }],
    ['plate', 'legs', 40, { kind: 'knight' }],
    ['plate that cannot be read', 'head', 25, { kind: 'knight' }],
  ])('against %s calls the %s', (_, zone, perception, stats) => {
    expect(picked(fight([hero([5, 5], { perception }), dummy('a', [8, 5], stats)]), 'a')).toBe(zone);
  });

  test('finds an opening from the armored front, and the log says so', () => {
    const scene = duel(55, isOpen, {}, { weapon: 'tack-gun' });
    scene.game.control({ calledShot: { unit: 'beast', zone: picked(scene) }, aim: [8, 5], fire: true });
    const isHit = ({ type, unit }) => type === 'hit' && unit === 'beast';
    expect(scene.until(isHit)).toMatchObject({ location: 'legs', met: 'opening', hpLost: 20 });
    for (const _ of [1, 2, 3]) scene.until(isHit);
    expect(scene.logged()).toContain('Antelope is hit where it is open');
    expect(scene.journal.log.entries.filter(({ text }) => /front armor takes a hit/.test(text))).toMatchObject([
      { count: 3 },
    ]);
  });

  test('is followed by the next zone for each quick press, and by the best again after a wait', () => {
    const { game, frame, ticks } = fight([hero([5, 5]), dummy('a', [8, 5], { kind: 'shield-bearer' })]);
    const picker = new ZonePicker();
    const pressAfter = (wait) => {
      ticks(wait);
      game.control({ calledShot: { unit: 'a', zone: picker.pick(frame, 'a') } });
      return frame.detail('hero').calledShot.zone;
    };
    expect([1, 10, 10, 60].map(pressAfter)).toEqual(['legs', 'head', 'torso', 'legs']);
  });
});

test.each([
  ['calls a shot on the nearest enemy', 'gamepad', {}, [], { unit: 'a', zone: 'head' }],
  ['calls none beside a weapon', 'gamepad', {}, [{ kind: 'shotgun', at: [5, 5] }], null],
  ['calls none once another button does', 'gamepad', { callShot: ['Pad13'] }, [], null],
  ['calls none', 'keyboard', {}, [], null],
])('Use %s, on a %s', (_, device, rebound, things, called) => {
  const ignored = new Proxy({}, { get: () => () => undefined });
  const input = Object.assign(new Input(ignored), { device, bindings: bindingsWith(rebound) });
  const level = levelOf([hero([5, 5]), dummy('far', [12, 5]), dummy('a', [8, 5]), ...things]);
  const mission = new LiveMission({ view: ignored, audio: ignored, input }, new Run(level, 1));
  mission.step();
  mission.steering.press('use');
  expect(mission.frame.detail('hero').calledShot).toEqual(called);
});

describe('the selected enemy', () => {
  const NOWHERE = [2, 10];

  test('is the monster in the fight, but for a glance at another or a choice', () => {
    const { frame, ticks, until } = fight([
      hero([5, 5], { hp: 9000, evasion: 20 }),
      opener([8, 5]),
      dummy('a', [5, 9]),
    ]);
    const selection = new EnemySelection();
    const aimAfter = (wait, aim) => {
      ticks(wait);
      selection.followAim(frame, aim);
      return selection.id;
    };
    until(({ type }) => type === 'card');
    expect([aimAfter(1, NOWHERE), aimAfter(1, [5, 9]), aimAfter(30, NOWHERE), aimAfter(90, NOWHERE)]).toEqual([
      'beast',
      'a',
      'a',
      'beast',
    ]);
    selection.pick('a');
    expect(aimAfter(300, NOWHERE)).toBe('a');
  });

  test('is whoever a shot finds beyond the crosshair', () => {
    const { game, frame, ticks } = fight(
      [hero([5, 5], { weapon: 'tack-gun' }), dummy('a', [12, 5], { hp: 900 })],
      tackGun(12),
    );
    const selection = new EnemySelection();
    game.control({ aim: [7, 5], fire: true });
    selection.notice(ticks(30), frame);
    expect(selection.id).toBe('a');
  });
});
