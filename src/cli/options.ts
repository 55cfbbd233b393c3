// Each command's options, for both the parser and the help.

export interface Option {
  /** What the help calls its value. Without one, it is a switch. */
  readonly takes?: string;
  readonly means: string;
}

export type Options = Readonly<Record<string, Option>>;

/** Tried first, since a browser keeps saves and settings by port. */
export const USUAL_PORT = 4620;
export const HIGHEST_PORT = 65_535;
export const LOOPBACK = '127.0.0.1';
export const DEFAULT_SEED = 1;
export const DEFAULT_TICKS = 3600;

export const MAP_OPTIONS = {
  walls: { takes: 'LAYER', means: 'The layer of a Tiled or LDtk map that holds its walls.' },
  level: { takes: 'NAME', means: 'The mission of a pack, or the level of an LDtk project, to take.' },
};

const SERVING_OPTIONS = {
  port: { takes: 'N', means: `The port to listen on. Default: ${USUAL_PORT}, or a free one if that is taken.` },
  'no-open': { means: 'Only print the URL.' },
};

export const PLAY_OPTIONS = { ...SERVING_OPTIONS, ...MAP_OPTIONS };

export const HOST_OPTIONS = {
  ...SERVING_OPTIONS,
  listen: {
    takes: 'ADDRESS',
    means: `The address to listen on. Default: ${LOOPBACK}, which only this computer reaches.`,
  },
  redis: { takes: 'URL', means: 'Share rooms with the other processes that use this Redis.' },
  'public-address': { takes: 'HOST:PORT', means: 'Where pages reach this very process.' },
};

export const SIMULATE_OPTIONS = {
  seed: { takes: 'N', means: `Decides every roll of the dice. Default: ${DEFAULT_SEED}.` },
  ticks: { takes: 'N', means: `The most ticks to run, 60 to a second. Default: ${DEFAULT_TICKS}.` },
  inputs: { takes: 'FILE', means: "A JSON list of changes to the survivor's controls." },
  bot: { means: 'Let the bot play, in place of --inputs.' },
  events: { means: 'Print every event first, one to a line.' },
  record: { takes: 'FILE', means: 'Save the run as a replay.' },
  ...MAP_OPTIONS,
};

export const PACK_OPTIONS = {
  out: { takes: 'FILE', means: "The zip to write. Default: the folder's name with .zip, in the current folder." },
};

export const GENERATE_OPTIONS = {
  seed: { takes: 'N', means: `The same seed gives the same level. Default: ${DEFAULT_SEED}.` },
  size: { takes: 'WxH', means: 'Columns and rows, each from 20 to 128. Default: the seed picks a size.' },
};

export const EXPEDITION_OPTIONS = {
  seed: { takes: 'N', means: `The same seed gives the same expedition. Default: ${DEFAULT_SEED}.` },
};
