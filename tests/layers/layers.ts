// Which part of src/ may import which. Biome forbids cycles.
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';

const SIM_USERS = ['bot', 'generate', 'campaign', 'expedition', 'replay', 'coop'];
const HEADLESS = ['content', 'level', 'pack', 'sim', ...SIM_USERS];
/** These see the game only through `SIM_OUTPUT`. */
const PRESENTATION = ['view', 'ui', 'audio', 'input'];
const BROWSER = [...PRESENTATION, 'editor', 'storage'];
const BROWSER_PACKAGES = ['phaser', 'howler', 'preact', 'morphdom'];

/** Any package that no row names is open to all. `node` stands for Node's own modules. */
const LAYERS = [
  { parts: ['content'], mayImport: [] },
  { parts: ['level'], mayImport: ['content'] },
  { parts: ['pack'], mayImport: ['content', 'level'] },
  { parts: ['sim'], mayImport: ['content', 'level', 'bitecs'] },
  { parts: [...SIM_USERS, 'library', 'index.ts'], mayImport: [...HEADLESS, 'library'] },
  { parts: [...BROWSER, 'app'], mayImport: [...HEADLESS, ...BROWSER, ...BROWSER_PACKAGES] },
  {
    parts: ['disk', 'testing', 'host', 'cli'],
    mayImport: [...HEADLESS, 'index.ts', 'disk', 'host', 'library', 'testing', 'node'],
  },
];

/** Each imports only those before it, and only types from the files beside them, such as `world.ts`. */
const SIM_FOLDERS = ['core', 'space', 'status', 'body', 'weapons', 'grenades', 'monsters', 'ai', 'mission', 'frame'];
const SIM_DRIVERS = ['tick.ts', 'game.ts'];
const SIM_OUTPUT = ['frame', 'events.ts', 'state.ts'];

const RESTRICTED = new Set(LAYERS.flatMap(({ parts, mayImport }) => [...parts, ...mayImport]));
const IMPORT = /^(?:import|export)( type)?(?:[^;'=]*\bfrom)? '([^']+)'|\bimport\(\s*'([^']+)'/gm;

/** A path from src/, or a package's name, split at its slashes. */
function targetOf(file: string, specifier: string): string[] {
  if (isBuiltin(specifier)) return ['node'];
  return (specifier.startsWith('.') ? posix.join(file, '..', specifier) : specifier).split('/');
}

function faultWithinSim(from: string, to: string, isTypeOnly: boolean): string | undefined {
  if (!SIM_FOLDERS.includes(from)) return undefined;
  if (SIM_DRIVERS.includes(to) || SIM_FOLDERS.indexOf(to) > SIM_FOLDERS.indexOf(from)) {
    return `sim/${from} may not import the later sim/${to}; leave data for it instead`;
  }
  return SIM_FOLDERS.includes(to) || isTypeOnly ? undefined : `sim/${from} may import only types from sim/${to}`;
}

/** What a file imports against the rules. `file` is its path from src/. */
export function layerFaults(file: string, text: string): string[] {
  const [part, folder, ...deeper] = file.split('/');
  const layer = LAYERS.find(({ parts }) => parts.includes(part));
  if (!layer || (part === 'sim' && deeper.length > 0 && !SIM_FOLDERS.includes(folder))) {
    return [`src/${file} is in no layer; add its folder to tests/layers/layers.ts`];
  }
  const faultOf = ([to, toFolder]: string[], isTypeOnly: boolean) => {
    if (to === part) return part === 'sim' ? faultWithinSim(folder, toFolder, isTypeOnly) : undefined;
    if (RESTRICTED.has(to) && !layer.mayImport.includes(to)) return `${part} may not import ${to}`;
    const readsInternals = to === 'sim' && PRESENTATION.includes(part) && !SIM_OUTPUT.includes(toFolder);
    return readsInternals ? `${part} reads the game only through its Frame and events` : undefined;
  };
  return [...text.matchAll(IMPORT)].flatMap(([, type, named, loaded]) => {
    const fault = faultOf(targetOf(file, named ?? loaded), type !== undefined);
    return fault ? `src/${file} imports ${named ?? loaded}: ${fault}` : [];
  });
}
