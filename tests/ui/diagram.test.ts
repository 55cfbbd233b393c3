import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PARTS, SEVERITIES, ZONES } from '../../src/content/vocabulary.ts';
import { renderBodyDiagram, renderEnemyBodyDiagram } from '../../src/ui/BodyDiagramUI.ts';
import { fight, tackGun, wounds } from './fight.ts';
import { dummy, hero } from './room.ts';

const BATTERED = [...wounds('arms', 'moderate', 'minor'), ...wounds('legs', 'severe'), ...wounds('head', 'minor')];
const HEALTHY = Array(4).fill('healthy');

/** In the order head, torso, arms, legs. */
const states = (html) => [...html.matchAll(/class="zone zone-(\w+)/g)].map(([, state]) => state);
const texts = (html) => html.split(/<[^>]*>/).filter(Boolean);
const tooltip = (html, zone) => html.match(new RegExp(`data-zone="${zone}"[^>]*aria-label="([^"]*)"`))[1].split('\n');
const own = (stats) => renderBodyDiagram('hero', fight([hero([5, 5], stats)]).frame);
const read = (perception, stats) =>
  renderEnemyBodyDiagram('a', 'hero', fight([hero([5, 5], { perception }), dummy('a', [8, 5], stats)]).frame);

/** Shoots the dummy until a hit passes `holds`. */
function shot(damage, stats, holds) {
  const range = fight([hero([5, 5], { weapon: 'tack-gun' }), dummy('a', [7, 5], stats)], tackGun(damage));
  range.game.control({ aim: [7, 5], fire: true });
  range.until(holds);
  return { ...range, html: renderEnemyBodyDiagram('a', 'hero', range.frame) };
}

describe('a survivor', () => {
  test('shows the worst wound of each zone, cumulative labels, HP and kit', () => {
    const html = own({ wounds: BATTERED });
    expect(states(html)).toEqual(['minor', 'healthy', 'moderate', 'severe']);
    expect(texts(html)).toEqual(
      expect.arrayContaining(['-10 perception', '-20 skill', '½ move', 'No run', '100/100', 'Rifle']),
    );
    expect(html).not.toContain('blood-drop');
  });

  test('has a tooltip with exact armor, each wound and the damage absorbed', () => {
    expect(tooltip(own({ armor: { arms: 4 }, wounds: [...BATTERED, ...wounds('arms', 'minor')] }), 'arms')).toEqual([
      'Arms',
      'Armor: 4',
      'Moderate wound: -15 skill',
      'Minor wound ×2, each: -5 skill',
      'Shots spread wider',
      'Damage absorbed: 0',
    ]);
  });

  test('shows a blood drop for bleeding, and a dot for each pip', () => {
    const html = own({ wounds: wounds('torso', 'minor'), pips: { body: 2, waist: 1, legs: 1 } });
    expect(html).toContain('blood-drop');
    expect(html.match(/class="pip"/g)).toHaveLength(4);
  });

  test('is near black once down, and keeps the labels', () => {
    const { frame, until } = fight([hero([5, 5], { hp: 3, wounds: wounds('torso', 'severe') })]);
    until(({ type }) => type === 'down');
    const html = renderBodyDiagram('hero', frame);
    expect(states(html)).toEqual(Array(4).fill('down'));
    expect(texts(html)).toEqual(expect.arrayContaining(['5/turn', '0/3']));
  });

  test('keeps a name with HTML as text, as does an enemy', () => {
    for (const html of [own({ name: '<b id="x">&' }), read(70, { name: '<b id="x">&' })])
      expect(html).toContain('&#60;b id=&#34;x&#34;&#62;&#38;');
  });
});

describe('a label says what the wound does to that unit', () => {
  test.each([
    [
      'antelope',
      'arms',
      'severe',
      ['Severe wound: -1 attack die', 'Each attack rolls one die fewer, but at least one'],
    ],
    ['antelope', 'arms', 'moderate', ['Moderate wound: No effect', 'A severe wound costs it an attack die']],
    ['antelope', 'legs', 'severe', ['Severe wound: ½ move, No charge', 'Moves at half speed', 'Cannot charge or leap']],
    ['antelope', 'head', 'minor', ['Minor wound: -10 perception', 'Slower to react']],
    ['knight', 'arms', 'severe', ['Severe wound: No effect']],
    [
      'rifleman',
      'arms',
      'severe',
      ['Severe wound: -30 skill, No 2H', 'Shots spread wider', 'Cannot use a two-handed weapon'],
    ],
  ])('%s, %s, %s', (kind, zone, severity, lines) => {
    const html = read(70, { kind, wounds: wounds(zone, severity) });
    const told = tooltip(html, zone);
    expect(told.slice(told.findIndex((line) => line.startsWith('Armor')) + 1, -1)).toEqual(lines);
    expect(texts(html)).toEqual(expect.arrayContaining(lines[0].split(': ')[1].split(', ')));
  });
});

describe('hits', () => {
  test('HP lost without a wound leaves every zone healthy, and the absorbed damage is counted', () => {
    const stats = { hp: 500, armor: { torso: 3 } };
    const { html, frame } = shot(8, stats, ({ location }) => location === 'torso');
    expect(frame.detail('a').hp).toBeLessThan(500);
    expect(texts(html)).toContain(`${frame.detail('a').hp}/500`);
    expect(states(html)).toEqual(HEALTHY);
    expect(tooltip(html, 'torso')).toContain('Damage absorbed: 3');
  });

  test('a weapon hit changes nothing on the diagram, and is logged', () => {
    const range = fight([hero([5, 5], { weapon: 'tack-gun' }), dummy('a', [7, 5], { hp: 9000 })], tackGun(20));
    const draw = () => renderEnemyBodyDiagram('a', 'hero', range.frame);
    range.game.control({ aim: [7, 5], fire: true });
    let [before, hit] = ['', undefined];
    while (hit?.location !== 'weapon') {
      before = draw();
      hit = range.until(({ type }) => type === 'hit');
    }
    expect(draw()).toBe(before);
    expect(range.logged()).toContain("Survivor hits Rifleman's weapon");
  });
});

describe('an enemy', () => {
  const stats = { armor: { head: 0, torso: 7, arms: 4, legs: 0 }, wounds: BATTERED };

  test.each([
    [70, ['minor', 'healthy', 'moderate', 'severe'], ['7', '-20 skill', '40/40'], /Heavy/],
    [55, ['minor', 'healthy', 'moderate', 'severe'], ['6-8', '0-1', '-20 skill'], /40\/40|absorbed/],
    [40, ['minor', 'healthy', 'minor', 'severe'], ['Heavy', 'Medium', 'Light', 'wounded'], /skill|moderate|6-8/i],
    [25, ['minor', 'healthy', 'minor', 'severe'], ['hurt', 'badly hurt'], /skill|armor|shield|wounded|class="hp/i],
    [24, HEALTHY, ['?'], /skill|armor|shield|hurt|minor|severe|class="hp/i],
  ])('at perception %i', (perception, colors, shown, hidden) => {
    const html = read(perception, stats);
    expect(states(html)).toEqual(colors);
    expect(texts(html)).toEqual(expect.arrayContaining(shown));
    expect(html).not.toMatch(hidden);
  });

  test("is read less well through the observer's head wound", () => {
    const { frame } = fight([
      hero([5, 5], { perception: 70, wounds: wounds('head', 'moderate') }),
      dummy('a', [8, 5], stats),
    ]);
    expect(renderEnemyBodyDiagram('a', 'hero', frame)).toBe(read(50, stats));
  });

  test('has the outline of its kind, with the same four zones', () => {
    const drawn = ['rifleman', 'crawler', 'antelope', 'reaper', 'broodmother'].map((kind) => read(70, { kind }));
    for (const html of drawn) expect([...html.matchAll(/data-zone="(\w+)"/g)].map(([, zone]) => zone)).toEqual(ZONES);
    expect(new Set(drawn.map((html) => html.match(/ d="([^"]*)"/)[1])).size).toBe(5);
  });
});

describe('two enemies who differ only in what a tier hides look the same', () => {
  const byKey = (keys, arbitrary) => fc.record(Object.fromEntries(keys.map((key) => [key, arbitrary])));
  const enemy = fc.record({
    hp: fc.integer({ min: 200, max: 900 }),
    skill: fc.nat(100),
    armor: byKey(ZONES, fc.nat(9)),
    pips: byKey(PARTS, fc.nat(3)),
    wounds: fc.array(fc.record({ zone: fc.constantFrom(...ZONES), severity: fc.constantFrom(...SEVERITIES) }), {
      maxLength: 6,
    }),
  });

  const armorClass = (armor) => (armor >= 5 ? [5, 6, 40] : armor >= 3 ? [3, 4] : [0, 1, 2]);
  const sameClasses = (a, b) =>
    Object.fromEntries(ZONES.map((zone) => [zone, armorClass(a.armor[zone]).at(b.armor[zone] % 2 ? -1 : 0)]));
  /** Other wounds that leave each zone as sound, hurt or badly hurt as it was. */
  const sameColors = (a, b) =>
    ZONES.flatMap((zone) => {
      const had = a.wounds.filter((wound) => wound.zone === zone).map(({ severity }) => severity);
      if (had.length === 0) return [];
      const others = b.wounds.map(({ severity }) => severity).filter((severity) => severity !== 'severe');
      return wounds(zone, ...others, had.includes('severe') ? 'severe' : 'minor');
    });

  test.each([
    ['good', 55, 69, (a, b) => ({ ...a, hp: b.hp, skill: b.skill })],
    ['average', 40, 54, (a, b) => ({ ...b, armor: sameClasses(a, b), wounds: sameColors(a, b) })],
    ['low', 25, 39, (a, b) => ({ ...b, wounds: sameColors(a, b) })],
    ['poor', 0, 24, (_, b) => b],
  ])('%s', (_, min, max, twinOf) => {
    const property = fc.property(fc.integer({ min, max }), enemy, enemy, (perception, a, b) => {
      expect(read(perception, twinOf(a, b))).toBe(read(perception, a));
    });
    fc.assert(property, { seed: 4, numRuns: 40 });
  });

  test.each([
    [40, 400],
    [25, 90],
    [0, 90],
  ])('at perception %i, also after hits that leave no wound', (perception, hp) => {
    const range = fight([hero([5, 5], { perception, weapon: 'tack-gun' }), dummy('a', [7, 5], { hp })], tackGun(8));
    const before = renderEnemyBodyDiagram('a', 'hero', range.frame);
    range.game.control({ aim: [7, 5], fire: true });
    range.until(() => range.frame.detail('a').hp < hp - 40);
    expect(renderEnemyBodyDiagram('a', 'hero', range.frame)).toBe(before);
  });
});
