import { expect, test } from 'vitest';
import { Camera } from '../../src/view/camera.ts';

const PLAYER = [50, 50];

/** Holds the pointer still, `offset` tiles from the middle of the screen at a zoom of 1. Returns where it points. */
function hold(camera, offset, { frames = 60, frameMs = 16, radius = 0 } = {}) {
  const pointed = () => [camera.x + offset[0] / camera.zoom, camera.y + offset[1] / camera.zoom];
  for (let frame = 0; frame < frames; frame++) {
    const aim = pointed();
    const preview = radius ? { path: [PLAYER, aim], spec: { radius } } : null;
    camera.follow('player', PLAYER, { aim, preview, tacticalPause: false, freeCamera: null }, frameMs);
  }
  return pointed();
}

function cameraOnPlayer() {
  const camera = new Camera();
  camera.resize(32, 18);
  camera.cutTo(PLAYER);
  return camera;
}

test.each([7, 16, 100])('the lean settles at the same place, at %i ms a frame', (frameMs) => {
  const camera = cameraOnPlayer();
  hold(camera, [8, 0], { frameMs, frames: 1000 / frameMs });
  expect(camera.x).toBeCloseTo(50.88, 2);
  expect(camera.y).toBe(50);
});

test('pulling back for a throw fits its radius and does not move the aim', () => {
  const camera = cameraOnPlayer();
  const before = hold(camera, [6, 1]);
  const after = hold(camera, [6, 1], { radius: 14, frames: 120 });
  expect(after[0]).toBeCloseTo(before[0], 2);
  expect(after[1]).toBeCloseTo(before[1], 2);
  expect(camera.bounds.bottom).toBeGreaterThan(after[1] + 14);
  hold(camera, [6, 1], { frames: 120 });
  expect(camera.zoom).toBe(1);
  expect(camera.x).toBeCloseTo(before[0] - 6, 2);
});
