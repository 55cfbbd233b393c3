import {
  EXPEDITION_OPTIONS,
  GENERATE_OPTIONS,
  HOST_OPTIONS,
  MAP_OPTIONS,
  type Options,
  PACK_OPTIONS,
  PLAY_OPTIONS,
  SIMULATE_OPTIONS,
} from './options.ts';

interface Command {
  readonly takes: string;
  readonly does: string;
  readonly options: Options;
  /** Each command loads only the code that it needs, to start quickly. */
  readonly load: () => Promise<{ run(args: string[]): Promise<void> }>;
}

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries({
    play: {
      takes: '[LEVEL]',
      does: 'Serve the game on this computer and open it. LEVEL may be a replay. Saving it reloads it.',
      options: PLAY_OPTIONS,
      load: () => import('./commands/play.ts'),
    },
    host: {
      takes: '',
      does: 'Serve the game and its co-op rooms, and open it.',
      options: HOST_OPTIONS,
      load: () => import('./commands/host.ts'),
    },
    check: {
      takes: 'LEVEL...',
      does: "Print each level's problems.",
      options: MAP_OPTIONS,
      load: () => import('./commands/check.ts'),
    },
    convert: {
      takes: 'LEVEL',
      does: 'Print a level or map as a clean native level.',
      options: MAP_OPTIONS,
      load: () => import('./commands/convert.ts'),
    },
    simulate: {
      takes: 'LEVEL',
      does: 'Run a level without a browser, and print its last state as JSON.',
      options: SIMULATE_OPTIONS,
      load: () => import('./commands/simulate.ts'),
    },
    replay: {
      takes: 'FILE',
      does: 'Run a saved replay again, check that it goes the same way, and print its last state.',
      options: {},
      load: () => import('./commands/replay.ts'),
    },
    pack: {
      takes: 'FOLDER',
      does: 'Check a pack, and write it as one zip to share.',
      options: PACK_OPTIONS,
      load: () => import('./commands/pack.ts'),
    },
    generate: {
      takes: '',
      does: 'Print a new level, made from a seed.',
      options: GENERATE_OPTIONS,
      load: () => import('./commands/generate.ts'),
    },
    expedition: {
      takes: '',
      does: 'Let the bot play an expedition, and print each mission and the end as JSON.',
      options: EXPEDITION_OPTIONS,
      load: () => import('./commands/expedition.ts'),
    },
  } satisfies Record<string, Command>),
);

type Row = readonly [left: string, right: string];

const rowsOf = (options: Options): Row[] =>
  Object.entries(options).map(([name, { takes, means }]) => [takes ? `--${name} ${takes}` : `--${name}`, means]);

function table(rows: readonly Row[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}\n`).join('');
}

export function usageOf(name: string): string {
  const { takes = '', options = {} } = COMMANDS.get(name) ?? {};
  return ['infight', name, takes, ...rowsOf(options).map(([option]) => `[${option}]`)].filter(Boolean).join(' ');
}

export function commandHelp(name: string): string {
  const { does = '', options = {} } = COMMANDS.get(name) ?? {};
  const parts = [`Usage: ${usageOf(name)}\n`, `${does}\n`, table(rowsOf(options))];
  return parts.filter(Boolean).join('\n');
}

export const generalHelp = (): string => `Usage: infight COMMAND [OPTIONS]

${table([...COMMANDS].map(([name, { takes, does }]) => [`${name} ${takes}`, does]))}
LEVEL is a level file, a Tiled map, an LDtk project, or a pack: its folder, its pack.json or its zip.
"infight COMMAND --help" lists a command's options, and "infight --version" prints the version.
`;
