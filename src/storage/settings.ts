import * as z from 'zod';
import { Signal } from './signal.ts';
import type { Store } from './store.ts';
import { Stored } from './stored.ts';

/** What a player can tune. The view and the sound read the current values on every frame. */
export interface Settings {
  /** These three run from 0 to 1. */
  masterVolume: number;
  effectsVolume: number;
  musicVolume: number;
  /** Multiplies screen shake, from 0 to 1. */
  shake: number;
  /** Off, bright flashes are dimmed and a flashbang darkens the screen instead of whitening it. */
  flashes: boolean;
  blood: boolean;
  hudScale: number;
  /** `auto` drops to `low` when frames are slow. */
  quality: 'auto' | 'high' | 'low';
  gameSpeed: number;
  /** Patterns as well as colors on the body diagram. */
  patterns: boolean;
  /** The share of each stick's travel that is ignored. */
  moveDeadZone: number;
  aimDeadZone: number;
  /** A stick's aim leans toward an enemy near its line. */
  aimAssist: boolean;
  /** The keys and buttons of each action that the player has rebound. */
  bindings: Readonly<Record<string, readonly string[]>>;
  /** By a gamepad's id: where the player has said that its sticks and buttons are. */
  padLayouts: Readonly<Record<string, Readonly<Partial<Record<string, string>>>>>;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  masterVolume: 0.8,
  effectsVolume: 1,
  musicVolume: 0.5,
  shake: 1,
  flashes: true,
  blood: true,
  hudScale: 1,
  quality: 'auto',
  gameSpeed: 1,
  patterns: false,
  moveDeadZone: 0.2,
  aimDeadZone: 0.2,
  aimAssist: true,
  bindings: {},
  padLayouts: {},
};

export const SETTING_RANGES = {
  masterVolume: [0, 1],
  effectsVolume: [0, 1],
  musicVolume: [0, 1],
  shake: [0, 1],
  hudScale: [0.75, 1.3],
  gameSpeed: [0.5, 1.5],
  moveDeadZone: [0.05, 0.6],
  aimDeadZone: [0.05, 0.6],
} as const;

type Chosen = Partial<Settings>;

const within = ([least, most]: readonly [number, number]) => z.number().min(least).max(most);

/** Only what the player chose is stored, so the rest follows the defaults. */
const chosenSchema: z.ZodType<Chosen> = z
  .object({
    ...Object.fromEntries(Object.entries(SETTING_RANGES).map(([name, range]) => [name, within(range)])),
    flashes: z.boolean(),
    blood: z.boolean(),
    quality: z.enum(['auto', 'high', 'low']),
    patterns: z.boolean(),
    aimAssist: z.boolean(),
    bindings: z.record(z.string(), z.array(z.string().regex(/^\w{1,40}$/)).max(8)),
    padLayouts: z.record(z.string(), z.record(z.string(), z.string().regex(/^((b|[+-]a)\d{1,3})?$/))),
  })
  .partial();

/** Takes from `mine` what it changed, and the rest from `theirs`. */
function merge(mine: Chosen, theirs: Chosen, base: Chosen): Chosen {
  const names = Object.keys({ ...mine, ...theirs }) as (keyof Settings)[];
  const latest = (name: keyof Settings) => (JSON.stringify(mine[name]) === JSON.stringify(base[name]) ? theirs : mine);
  return Object.fromEntries(names.flatMap((name) => (name in latest(name) ? [[name, latest(name)[name]]] : [])));
}

export function defaultSettings(): Settings {
  const isCalm = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
  return { ...DEFAULT_SETTINGS, ...(isCalm && { shake: 0, flashes: false }) };
}

/** Sent once the live settings have changed, in this tab or another. */
export const settingsChanged = new Signal();

const storedFor = new WeakMap<Settings, Stored<Chosen>>();

/** One live object: keep it, and read it when a value is needed. */
export function loadSettings(store?: Store): Settings {
  const stored = new Stored<Chosen>(
    { name: 'settings', version: 1, schema: chosenSchema, fresh: () => ({}), merge },
    store,
  );
  const settings = { ...defaultSettings(), ...stored.value };
  stored.changed.listen(() => {
    Object.assign(settings, defaultSettings(), stored.value);
    settingsChanged.send();
  });
  storedFor.set(settings, stored);
  return settings;
}

/** Changes and saves settings that came from `loadSettings`. */
export function changeSettings(settings: Settings, change: Chosen): void {
  const stored = storedFor.get(settings);
  stored?.set({ ...stored.value, ...change });
}
