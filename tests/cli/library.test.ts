import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { DUEL, folderWith, infight } from './support.ts';

const { loadLevel, Simulation } = library;

test('exports only what must keep working', () => {
  expect(Object.keys(library).sort()).toEqual(['Simulation', 'loadLevel']);
  expect(Object.getOwnPropertyNames(Simulation.prototype).sort()).toEqual([
    'constructor',
    'control',
    'fork',
    'state',
    'step',
  ]);
});

test('loads text, bytes and plain objects', () => {
  const file = { ...DUEL, name: 'Duel', nmae: 1 };
  const bytes = new TextEncoder().encode(JSON.stringify(file));
  for (const source of [file, JSON.stringify(file), bytes, bytes.buffer]) {
    expect(loadLevel(source)).toEqual({ name: 'Duel', warnings: [expect.stringMatching(/nmae/)] });
  }
});

test('throws with every problem', () => {
  expect(() => loadLevel({ grid: ['?'] }, { name: 'a.json' })).toThrow(
    /a.json:1:1: error: .*no survivor.*\n.*unknown character/,
  );
  expect(() => loadLevel('levels/a.json')).toThrow(/contents, not its name/);
  expect(() => new Simulation(DUEL)).toThrow(/loadLevel/);
  const simulation = new Simulation(loadLevel(DUEL));
  expect(() => simulation.control({ fier: true })).toThrow(/did you mean "fire"/);
  expect(() => simulation.control({ select: 'guard' })).toThrow(/no survivor/);
  expect(() => simulation.control({ aim: [Number.NaN, 0] })).toThrow('"aim" holds NaN');
  expect(() => simulation.step(-1)).toThrow(/whole number/);
});

test('gives the same run as the command line, as often as it is asked', () => {
  const change = { tick: 0, aim: [6, 0], fire: true };
  const { stdout } = infight(
    folderWith({ 'a.json': DUEL, 'in.json': [change] }),
    'simulate',
    'a.json',
    '--seed',
    '7',
    '--inputs',
    'in.json',
    '--events',
  );
  const level = loadLevel(DUEL);
  for (const simulation of [new Simulation(level, 7), new Simulation(level, 7)]) {
    simulation.control(change);
    const lines = [...simulation.step(), ...simulation.step(3599), simulation.state()];
    expect(lines.map((line) => `${JSON.stringify(line)}\n`).join('')).toBe(stdout);
  }
});
