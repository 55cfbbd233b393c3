import './replay.css';
import { render } from 'preact';
import { REPLAY_EXTENSION } from '../../replay/file.ts';
import type { Recording } from '../../replay/recording.ts';
import { Reel } from '../../replay/reel.ts';
import type { Setting } from '../../replay/track/track.ts';

const KEEP_URL_MS = 60_000;

export function downloadReplay(file: Uint8Array<ArrayBuffer>, { name, seed }: Setting): void {
  const title = (name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['run']).join('-').slice(0, 60);
  const href = URL.createObjectURL(new Blob([file], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: `${title}-${seed}${REPLAY_EXTENSION}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

const Saving = ({ reel: { failure, progress }, onClose }: { reel: Reel; onClose(): void }) => (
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
 * Never rejects: a failure is shown.
 */
export function saveReplay(recording: Recording): Promise<void> {
  return new Promise((done) => {
    const holder = document.body.appendChild(document.createElement('div'));
    const reel = Reel.ofRecording(recording, show);

    function close(): void {
      reel.stop();
      render(null, holder);
      holder.remove();
      done();
    }

    function show(): void {
      render(<Saving reel={reel} onClose={close} />, holder);
      if (reel.failure) done();
      if (!reel.file) return;
      downloadReplay(reel.file, reel.track.setting);
      close();
    }

    show();
  });
}
