import type { RoomReport } from './screen.ts';
import '../ui/styles/index.css';
import { createAudio } from '../audio/createAudio.ts';
import type { Point } from '../content/vocabulary.ts';
import { attachDevices } from '../input/devices.ts';
import type { State } from '../sim/state.ts';
import { installOffline } from '../storage/offline.ts';
import { loadSettings } from '../storage/settings.ts';
import { showCrash, showFailedDownload } from '../ui/menus/Crash.tsx';
import { App } from './app.tsx';
import { explainFailedImports, NOT_FETCHED, PATIENCE_MS } from './downloads.ts';
import { acceptDroppedFiles } from './fileDrop.ts';
import { packInFolder } from './packs/fromFiles.ts';

declare global {
  interface Window {
    /** Read-only, for scripts and tests. */
    readonly infight: { state(): State | null; toScreen(position: Point): Point; room(): RoomReport | null };
  }
}

const element = (id: string) => document.getElementById(id) as HTMLElement;
const showProgress = (share: number) => document.querySelector('#loading progress')?.setAttribute('value', `${share}`);

let app: App | undefined;

function crash(error: unknown): void {
  document.getElementById('loading')?.remove();
  const screen = app?.screen;
  const saveReplay = async () => {
    const recording = screen?.runSoFar?.();
    if (recording) await (await import('./screens/replay.tsx')).saveReplay(recording);
  };
  if (error instanceof Error && error.message === NOT_FETCHED) showFailedDownload();
  else showCrash(error, screen?.runSoFar && saveReplay);
  app?.halt();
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
  const pollDevices = attachDevices(started.input, started.couch, view.input, settings);
  acceptDroppedFiles(
    (files) => started.open(files),
    (entries) => started.play({ source: packInFolder(entries) }),
  );
  // A phone may close a hidden page without another word.
  document.addEventListener('visibilitychange', () => started.screen.keep?.());
  addEventListener('beforeunload', (event) => {
    started.screen.keep?.();
    if (started.screen.hasRunToLose) event.preventDefault();
  });

  // A level that is slow to come is waited for on the title screen, where it can be cancelled.
  await Promise.race([started.followAddress(), new Promise((done) => setTimeout(done, PATIENCE_MS * 2))]);
  view.onFrame((elapsedMs) => {
    pollDevices(elapsedMs);
    started.update(elapsedMs);
  });
  element('loading').remove();
  installOffline();
}

Object.defineProperty(window, 'infight', {
  value: Object.freeze({
    state: () => app?.screen.state?.() ?? null,
    toScreen: (position: Point) => app?.view.toScreen(position) ?? [0, 0],
    room: () => app?.room?.report() ?? null,
  } satisfies Window['infight']),
});

// An error event without an error is a browser's notice, or comes from an extension's script.
addEventListener('error', ({ error }) => error && crash(error));
addEventListener('unhandledrejection', ({ reason }) => {
  // The browser refusing sound or a fetch is no reason to stop the game.
  if (!(reason instanceof DOMException)) crash(reason);
});
explainFailedImports();
start().catch(crash);
