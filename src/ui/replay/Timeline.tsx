import { TICKS_PER_SECOND } from '../../content/vocabulary.ts';
import type { OpenReplay } from '../../replay/openReplay.ts';
import { MARK_KINDS, type Mark } from '../../replay/track/track.ts';
import { minutesAndSeconds } from '../format.ts';
import type { Playback } from './playback.ts';

/** The timeline has room for one mark in each of this many stretches. */
const SLOTS = 80;

export const timeOf = (tick: number): string => minutesAndSeconds(tick / TICKS_PER_SECOND);

/** Where marks crowd, the weightiest stays. */
function thinned(marks: readonly Mark[], length: number): Mark[] {
  const slots = new Map<number, Mark>();
  for (const mark of marks) {
    const slot = Math.floor((mark.tick / length) * SLOTS);
    const rival = slots.get(slot);
    if (!rival || MARK_KINDS.indexOf(mark.kind) > MARK_KINDS.indexOf(rival.kind)) slots.set(slot, mark);
  }
  return [...slots.values()];
}

export function Timeline({ playback, replay }: { playback: Playback; replay: OpenReplay }) {
  const length = Math.max(1, replay.length);
  const along = (tick: number) => `${(tick / length) * 100}%`;
  const letGo = () => {
    if (!playback.scrubbing) return;
    playback.scrubbing = false;
    playback.seek(playback.tick);
  };
  return (
    <div class="timeline" style={{ '--played': along(playback.tick), '--made': `${replay.progress * 100}%` }}>
      <div class="marks">
        {thinned(playback.marks, length).map((mark) => (
          <button
            key={`${mark.kind} ${mark.tick}`}
            type="button"
            tabIndex={-1}
            data-kind={mark.kind}
            style={{ left: along(mark.tick) }}
            title={`${timeOf(mark.tick)} ${mark.label}`}
            onClick={() => playback.seekMark(mark)}
          />
        ))}
      </div>
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={timeOf(playback.tick)}
        min={0}
        max={replay.length}
        value={playback.tick}
        onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
        onPointerDown={() => {
          playback.scrubbing = true;
        }}
        onPointerUp={letGo}
        onPointerCancel={letGo}
        onChange={letGo}
      />
    </div>
  );
}
