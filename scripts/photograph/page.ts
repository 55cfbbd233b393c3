// Draws a level with the game's own view, and no HUD.
import { compileCatalog } from '../../src/content/catalog.ts';
import type { Point } from '../../src/content/vocabulary.ts';
import { sideOf } from '../../src/level/checks/checkedLevel.ts';
import type { Level } from '../../src/level/schema.ts';
import { isStandable, TileGrid } from '../../src/level/tileGrid.ts';
import { Game } from '../../src/sim/game.ts';
import { loadSettings } from '../../src/storage/settings.ts';
import { createView } from '../../src/view/createView.ts';
import { arePicturesPending } from '../../src/view/furniture/pictures.ts';
import { loadScenery } from '../../src/view/scenery/mapArt.ts';
import type { RenderOptions } from '../../src/view/view.ts';

const SETTLING_FRAMES = 4;
const settings = { ...loadSettings(), quality: 'high' } as const;
const stage = document.getElementById('stage') as HTMLElement;
const view = await createView(stage, { settings: () => settings, audioContext: null });
let drawOnce: (() => void) | undefined;
view.onFrame(() => drawOnce?.());

/** With the squad on the floor nearest a place. */
function withSquadAt(level: Level, [x, y]: Point): Level {
  const [map, catalog] = [TileGrid.of(level.grid), compileCatalog(level)];
  const distance = (at: Point) => Math.hypot(at[0] - x, at[1] - y);
  const places = level.grid
    .flatMap((row, top) => [...row].map((_, left): [number, number] => [left, top]))
    .filter((at) => isStandable(map.tileAt(at)))
    .sort((a, b) => distance(b) - distance(a));
  const entities = level.entities.map((entity) =>
    sideOf(catalog, entity) === 'squad' ? { ...entity, at: places.pop() ?? entity.at } : entity,
  );
  return { ...level, entities };
}

async function shoot(level: Level, freeCamera: RenderOptions['freeCamera']): Promise<string> {
  if (level.scenery) await loadScenery(level.scenery);
  const game = new Game(level, 1);
  game.step();
  const { frame } = game;
  const still = { blend: 1, elapsed: 0, aim: null, preview: null, tacticalPause: false, selectedEnemy: null };
  view.begin(frame);
  return new Promise((done) => {
    let frames = 0;
    drawOnce = () => {
      view.draw({ ...still, frame, freeCamera });
      frames = arePicturesPending() ? Math.min(frames, SETTLING_FRAMES - 1) : frames + 1;
      if (frames <= SETTLING_FRAMES) return;
      drawOnce = undefined;
      // This runs after Phaser has painted the frame, and before WebGL clears it.
      queueMicrotask(() => done((stage.querySelector('canvas') as HTMLCanvasElement).toDataURL()));
    };
  });
}

const resize = (width: number, height: number) =>
  Object.assign(stage.style, { width: `${width}px`, height: `${height}px` });

Object.assign(window, {
  whole(level: Level, tileSize: number) {
    const [width, height] = [level.grid[0].length, level.grid.length];
    resize(width * tileSize, height * tileSize);
    const zoom = Math.sqrt((32 * 18) / (width * height));
    return shoot({ ...level, time: 'day', weather: 'none' }, { at: [(width - 1) / 2, (height - 1) / 2], zoom });
  },
  part(level: Level, at: Point | undefined, [width, height]: Point) {
    resize(width, height);
    return shoot(at ? withSquadAt(level, at) : level, null);
  },
});
