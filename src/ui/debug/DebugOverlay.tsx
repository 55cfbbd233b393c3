import { useEffect, useRef } from 'preact/hooks';
import type { Point } from '../../content/vocabulary.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import { DebugToolbar, type DebugToolbarProps } from './DebugToolbar.tsx';
import { Inspector } from './Inspector.tsx';
import { drawMinds, type Projection } from './minds.ts';
import type { Readout } from './readout.ts';
import type { SystemTimes } from './systemTimes.ts';

const RING_PIXELS = 26;

const microseconds = (milliseconds: number) => `${Math.round(milliseconds * 1000)} µs`;

function drawRing(pen: CanvasRenderingContext2D, [x, y]: Point): void {
  Object.assign(pen, { strokeStyle: '#fff', lineWidth: 2 });
  pen.setLineDash([6, 4]);
  pen.beginPath();
  pen.arc(x, y, RING_PIXELS, 0, Math.PI * 2);
  pen.stroke();
}

function TimesTable({ times }: { times: SystemTimes }) {
  const means = [...times.means];
  return (
    <table id="system-times">
      <thead>
        <tr>
          <th>All systems</th>
          <td>{microseconds(means.reduce((sum, [, mean]) => sum + mean, 0))}</td>
        </tr>
      </thead>
      <tbody>
        {means.map(([system, mean]) => (
          <tr key={system}>
            <th>{system}</th>
            <td>{microseconds(mean)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface DebugOverlayProps extends DebugToolbarProps {
  frame: Frame;
  view: Projection;
  times: SystemTimes;
  /** Of the entity that was clicked. */
  readout: Readout | undefined;
  /** Where that entity is now. */
  locate(): Point | undefined;
}

/** Paths, senses and moods over the world, and a panel with one entity's components or what each system costs. */
export function DebugOverlay({ frame, view, times, readout, locate, ...toolbar }: DebugOverlayProps) {
  const canvas = useRef<HTMLCanvasElement>(null);

  // The panels render a few times a second, but the camera moves on every frame.
  useEffect(() => {
    let request = requestAnimationFrame(function draw() {
      request = requestAnimationFrame(draw);
      const pen = canvas.current?.getContext('2d');
      if (!pen) return;
      // Setting the size also clears it.
      Object.assign(pen.canvas, { width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio });
      pen.scale(devicePixelRatio, devicePixelRatio);
      drawMinds(pen, frame, view);
      const inspected = locate();
      if (inspected) drawRing(pen, view.toScreen(inspected));
    });
    return () => cancelAnimationFrame(request);
  }, [frame, view, locate]);

  return (
    <>
      <canvas ref={canvas} class="debug-overlay" />
      <aside class="debug-panel panel" aria-label="Debugging">
        <DebugToolbar {...toolbar} />
        <p class="hint">
          <b>Tick {frame.tick}</b> ·{' '}
          {toolbar.clicksInspect ? 'A click inspects, and does not fire.' : 'A click plays as usual.'}
        </p>
        <div class="debug-contents">{readout ? <Inspector readout={readout} /> : <TimesTable times={times} />}</div>
      </aside>
    </>
  );
}
