interface Command {
  readonly takes: string;
  readonly does: string;
  readonly options: readonly (readonly [option: string, meaning: string])[];
  /** Each command loads only the code that it needs, to start quickly. */
  readonly load: () => Promise<{ run(args: string[]): Promise<void> }>;
}

const MAP_OPTIONS = [
  ['--walls LAYER', 'The layer of a Tiled or LDtk map that holds its walls.'],
  ['--level NAME', 'The level of an LDtk project to take. Default: the first.'],
] as const;

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries({
    play: {
      takes: '[LEVEL]',
      does: 'Serve the game on this computer and open it. Saving LEVEL reloads it.',
      options: [
        ['--port N', 'The port to listen on. Default: a free one.'],
        ['--no-open', 'Only print the URL.'],
        ...MAP_OPTIONS,
      ],
      load: () => import('./commands/play.ts'),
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
      options: [
        ['--seed N', 'Decides every roll of the dice. Default: 1.'],
        ['--ticks N', 'The most ticks to run, 60 to a second. Default: 3600.'],
        ['--inputs FILE', "A JSON list of changes to the survivor's controls."],
        ['--bot', 'Let the bot play, in place of --inputs.'],
        ['--events', 'Print every event first, one to a line.'],
        ['--record FILE', 'Save the run as a replay.'],
        ...MAP_OPTIONS,
      ],
      load: () => import('./commands/simulate.ts'),
    },
    replay: {
      takes: 'FILE',
      does: 'Run a saved replay again, check that it goes the same way, and print its last state.',
      options: [],
      load: () => import('./commands/replay.ts'),
    },
    generate: {
      takes: '',
      does: 'Print a new level, made from a seed.',
      options: [
        ['--seed N', 'The same seed gives the same level. Default: 1.'],
        ['--size WxH', 'Width and height in tiles, each from 20 to 128. Default: about 52x33.'],
      ],
      load: () => import('./commands/generate.ts'),
    },
  } satisfies Record<string, Command>),
);

function table(rows: Command['options']): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}\n`).join('');
}

export function usageOf(name: string): string {
  const { takes = '', options = [] } = COMMANDS.get(name) ?? {};
  return ['infight', name, takes, ...options.map(([option]) => `[${option}]`)].filter(Boolean).join(' ');
}

export function commandHelp(name: string): string {
  const { does = '', options = [] } = COMMANDS.get(name) ?? {};
  return `Usage: ${usageOf(name)}\n\n${does}\n\n${table(options)}`;
}

export const generalHelp = (): string => `Usage: infight COMMAND [OPTIONS]

${table([...COMMANDS].map(([name, { takes, does }]) => [`${name} ${takes}`, does]))}
LEVEL is a level file, a Tiled JSON map or an LDtk project.
"infight COMMAND --help" lists a command's options, and "infight --version" prints the version.
`;
