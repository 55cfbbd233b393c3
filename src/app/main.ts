import '../ui/styles/index.css';
import { createAudio } from '../audio/createAudio.ts';
import type { Point } from '../content/vocabulary.ts';
import { attachDevices } from '../input/devices.ts';
import type { State } from '../sim/state.ts';
import { installOffline } from '../storage/offline.ts';
import { loadSettings } from '../storage/settings.ts';
import { showCrash } from '../ui/menus/Crash.tsx';
import { readAddress } from './address.ts';
import { App } from './app.tsx';
import { acceptDroppedFiles } from './fileDrop.ts';
import { levelInLink } from './levels/fromLink.ts';

declare global {
  interface Window {
    /** Read-only, for scripts and tests. */
    readonly infight: { state(): State | null; toScreen(position: Point): Point };
  }
}

const element = (id: string) => document.getElementById(id) as HTMLElement;
const showProgress = (share: number) => document.querySelector('#loading progress')?.setAttribute('value', `${share}`);

let app: App | undefined;
let frameRequest = 0;

function crash(error: unknown): void {
  cancelAnimationFrame(frameRequest);
  document.getElementById('loading')?.remove();
  const screen = app?.screen;
  const saveReplay = async () => {
    const recording = screen?.runSoFar?.();
    if (recording) await (await import('./screens/replay.tsx')).saveReplay(recording);
  };
  showCrash(error, screen?.runSoFar && saveReplay);
  app?.halt();
}

function loop(now: number): void {
  frameRequest = requestAnimationFrame(loop);
  app?.update(now);
}

async function start(): Promise<void> {
  const settings = loadSettings();
  const audio = createAudio(() => settings);
  showProgress(0.2);
  // Phaser is most of the download, so the bar can move while it comes.
  const { createView } = await import('../view/createView.ts');
  const view = await createView(element('stage'), {
    settings: () => settings,
    audioContext: audio.context,
    onProgress: showProgress,
  });
  audio.attach(view.sounds);

  const started = new App(element('ui'), view, audio, settings);
  app = started;
  attachDevices(started.input, element('stage'), settings);
  acceptDroppedFiles((files) => started.open(files));
  addEventListener('keydown', (event) => started.key(event));
  addEventListener('hashchange', () => {
    const shared = levelInLink(location.hash);
    if (shared) void started.play({ source: shared });
  });

  const asked = readAddress(location, started);
  if (asked) await started.play(asked);
  loop(performance.now());
  element('loading').remove();
  installOffline();
}

Object.defineProperty(window, 'infight', {
  value: Object.freeze({
    state: () => app?.screen.state?.() ?? null,
    toScreen: (position: Point) => app?.view.toScreen(position) ?? [0, 0],
  } satisfies Window['infight']),
});

// An error event without an error is a browser's notice, or comes from an extension's script.
addEventListener('error', ({ error }) => error && crash(error));
addEventListener('unhandledrejection', ({ reason }) => {
  // The browser refusing sound or a fetch is no reason to stop the game.
  if (!(reason instanceof DOMException)) crash(reason);
});
start().catch(crash);
