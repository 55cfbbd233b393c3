import type { Signal } from '../../storage/signal.ts';
import './replay.css';
import { render } from 'preact';
import { REPLAY_EXTENSION } from '../../replay/file.ts';
import { OpenReplay } from '../../replay/openReplay.ts';
import type { Recording } from '../../replay/recording.ts';
import type { Setting } from '../../replay/track/track.ts';
import { download, fileNameFor } from '../download.ts';

export function downloadReplay(file: Uint8Array<ArrayBuffer>, { name, seed }: Setting): void {
  download(`${fileNameFor(name, 'run')}-${seed}${REPLAY_EXTENSION}`, file, 'application/octet-stream');
}

const Saving = ({ replay: { failure, progress }, onClose }: { replay: OpenReplay; onClose(): void }) => (
  <div class="replay-saving panel" role={failure ? 'alert' : 'status'}>
    {failure ? `The replay could not be saved: ${failure}.` : 'Saving the replay'}
    {!failure && <progress aria-label="Saving the replay" value={progress} />}
    <button type="button" onClick={onClose}>
      {failure ? 'Close' : 'Cancel'}
    </button>
  </div>
);

/**
 * Makes the file and downloads it. Its progress stands apart from the rest of the page, which may have crashed.
 * Never rejects: a failure is shown, until it is closed or the player has `movedOn`.
 */
export function saveReplay(recording: Recording, movedOn?: Signal): Promise<void> {
  return new Promise((done) => {
    const holder = document.body.appendChild(document.createElement('div'));
    const replay = OpenReplay.ofRecording(recording, show);
    const stopListening = movedOn?.listen(() => replay.failure && close());

    function close(): void {
      stopListening?.();
      replay.stop();
      render(null, holder);
      holder.remove();
      done();
    }

    function show(): void {
      render(<Saving replay={replay} onClose={close} />, holder);
      if (replay.failure) done();
      if (!replay.file) return;
      downloadReplay(replay.file, replay.track.setting);
      close();
    }

    show();
  });
}
