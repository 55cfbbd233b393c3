import { useEffect, useRef } from 'preact/hooks';
import type { Frame } from '../../sim/frame/frame.ts';
import { drawMinds, type Projection } from './minds.ts';
import type { SystemTimes } from './systemTimes.ts';

const microseconds = (milliseconds: number) => `${Math.round(milliseconds * 1000)} µs`;

/** Paths, senses and moods over the world, and a table of what each system costs. */
export function DebugOverlay({ frame, view, times }: { frame: Frame; view: Projection; times: SystemTimes }) {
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
    });
    return () => cancelAnimationFrame(request);
  }, [frame, view]);

  const means = [...times.means];
  return (
    <>
      <canvas ref={canvas} class="debug-overlay" />
      <table id="system-times" class="panel">
        <thead>
          <tr>
            <th>Tick {frame.tick}</th>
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
    </>
  );
}
