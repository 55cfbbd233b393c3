import { useControls } from '../Page.tsx';
import './replay.css';
import { useLayoutEffect } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import type { OpenReplay } from '../../replay/openReplay.ts';
import { type Retry, ticksPlayed } from '../../replay/recording.ts';
import { minutesAndSeconds } from '../format.ts';
import { Hud } from '../hud/Hud.tsx';
import type { ReplayActions } from './actions.ts';
import { Ground } from './Ground.tsx';
import { viewerCommand } from './keys.ts';
import { missingPicture } from './missingPicture.ts';
import type { Playback } from './playback.ts';
import { ReplayBar } from './ReplayBar.tsx';
import { timeOf } from './Timeline.tsx';

const OTHER_RULES = 'Recorded under other rules, and shown as it was played.';

function noticeOf({ verdict, failure }: OpenReplay, playback: Playback | undefined): string | undefined {
  if (failure) return `The replay could not be finished: ${failure}.`;
  if (playback?.frame.isDamaged) return 'This part of the replay is damaged.';
  if (verdict.result === 'differs' || verdict.result === 'unplayable') return OTHER_RULES;
  if (verdict.result === 'fails') return `Run again, this game hits an error at ${timeOf(verdict.tick)}.`;
  return undefined;
}

function retriesNotice(retries: readonly Retry[]): string | undefined {
  if (retries.length === 0) return undefined;
  const lost = minutesAndSeconds(ticksPlayed(0, retries) / TICKS_PER_SECOND);
  return `This run had ${retries.length === 1 ? '1 retry' : `${retries.length} retries`}: ${lost} of play is not shown.`;
}

function Ending({ frame: { outcome, lossReason, winText } }: Pick<Playback, 'frame'>) {
  if (outcome === 'running') return null;
  return (
    <p class={`replay-ending panel ${outcome}`}>{outcome === 'won' ? winText || 'Mission complete' : lossReason}</p>
  );
}

function useKeys(playback: Playback | undefined, onToggle: () => void): void {
  const { bindings } = useControls();
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      // The game leaves the keys to a focused input, but a slider has no use for Space.
      const isOnSlider = event.code === 'Space' && !event.repeat && document.activeElement?.matches('[type=range]');
      const command = isOnSlider ? onToggle : viewerCommand(event.code, bindings);
      if (event.ctrlKey || event.metaKey || event.altKey || !playback) return;
      // The game must not also take the key, nor Space both press a focused button and pause.
      if (command || (event.code === 'Space' && document.activeElement?.matches('button'))) event.stopPropagation();
      if (!command) return;
      event.preventDefault();
      command(playback);
    };
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [playback, onToggle, bindings]);
}

/** A clicked control gives up the focus, so that the keys go on steering the replay. */
function dropFocus({ detail }: MouseEvent): void {
  if (detail > 0) (document.activeElement as HTMLElement | null)?.blur();
}

interface ViewerProps extends ReplayActions {
  replay: OpenReplay;
  retries: readonly Retry[];
  /** Undefined until the track has its first chapter. */
  playback: Playback | undefined;
}

export function Viewer({ replay, retries, playback, ...actions }: ViewerProps) {
  useKeys(playback, actions.onToggle);
  const notice = (
    <p class="replay-notice" role="status">
      {[noticeOf(replay, playback), missingPicture(replay), retriesNotice(retries)].filter(Boolean).join(' ')}
    </p>
  );
  const isChecking = replay.verdict.result === 'checking';

  return (
    <div class="replay" data-verdict={replay.verdict.result} onClickCapture={dropFocus}>
      {playback ? (
        <>
          <Ground playback={playback} />
          <div class="replay-panels">
            <Hud
              frame={playback.frame}
              journal={playback.journal}
              selectedEnemy={playback.selectedEnemy}
              paused={playback.paused}
              onCommand={({ select }) => playback.follow(select)}
              onResume={actions.onToggle}
            />
            <Ending frame={playback.frame} />
          </div>
          <ReplayBar playback={playback} replay={replay} {...actions}>
            {notice}
          </ReplayBar>
        </>
      ) : (
        <div class="replay-waiting">
          <h1>{isChecking ? 'Preparing the replay' : 'There is nothing to show'}</h1>
          {isChecking && <progress aria-label="Preparing the replay" />}
          {notice}
          <button type="button" class="choice" onClick={actions.onExit}>
            Back
          </button>
        </div>
      )}
    </div>
  );
}
