import { useLayoutEffect, useRef } from 'preact/hooks';
import { TILE_KINDS } from '../../content/tiles.ts';
import { blankContext } from '../../view/paint/atlas.ts';
import type { Editor } from '../editor.ts';
import { castOf, catalogOf } from '../model/cast.ts';
import { boxOf, tileAt, tileUnder } from '../model/grid.ts';
import { remembered } from '../model/remembered.ts';
import { drawCast } from './entities.ts';
import { drawGround, Overview } from './ground.ts';
import { drawOverlay } from './overlay.ts';
import { type OwnArt, ownArtOf } from './ownArt.ts';
import { artLoaded, MapPen } from './pen.ts';
import { listenToPointer } from './pointer.ts';

function describeHover({ hover, level }: Editor): string {
  const at = hover && tileUnder(hover);
  const tile = at ? tileAt(level, at) : undefined;
  return at && tile !== undefined ? `[${at.join(', ')}] ${TILE_KINDS[tile].name}` : '';
}

/** Draws the map only when something has changed, and each of its three layers only when that layer has. */
function attach(map: HTMLElement, readout: HTMLElement, editor: Editor): () => void {
  const { camera } = editor;
  const [ground, cast, overlay] = [0, 1, 2].map(() => blankContext(1, 1));
  const overviews = [new Overview(), new Overview()] as const;
  let request = 0;
  let artVersion = 0;
  let isFitted = false;
  map.append(ground.canvas, cast.canvas, overlay.canvas);

  // Each is drawn again when any of the causes that it is called with has changed.
  const groundLayer = remembered((art: OwnArt | undefined, showsGrid: boolean, ..._causes: unknown[]) =>
    drawGround(new MapPen(ground, camera), editor.level, camera.view, { overviews, art, showsGrid }),
  );
  const castLayer = remembered((..._causes: unknown[]) =>
    drawCast(new MapPen(cast, camera), catalogOf(editor.level), castOf(editor.level), camera.view),
  );

  function draw(): void {
    request = 0;
    if (map.clientWidth === 0 || map.clientHeight === 0) return;
    Object.assign(camera, { width: map.clientWidth, height: map.clientHeight });
    if (!isFitted) camera.fit(boxOf(editor.level));
    isFitted = true;
    const { grid, legend, theme, entities, scenery, furniture, name } = editor.level;
    const view = [...camera.center, camera.scale, camera.width, camera.height, devicePixelRatio, artVersion].join();
    groundLayer(
      scenery && editor.showsArt ? ownArtOf(scenery) : undefined,
      editor.showsGrid,
      view,
      grid,
      legend,
      theme,
      furniture,
      name,
    );
    castLayer(view, entities, catalogOf(editor.level), legend, legend && grid);
    drawOverlay(new MapPen(overlay, camera), editor);
    readout.textContent = describeHover(editor);
    // Where tile [0, 0] is and how large, for scripts that drive the map.
    map.dataset.view = [...camera.toPixels([0, 0]), camera.scale].join(' ');
  }

  const drawSoon = () => {
    request ||= requestAnimationFrame(draw);
  };
  const sizes = new ResizeObserver(drawSoon);
  const listening = new AbortController();
  const stops = [
    editor.changed.listen(drawSoon),
    editor.viewChanged.listen(drawSoon),
    artLoaded.listen(() => {
      artVersion++;
      drawSoon();
    }),
  ];
  sizes.observe(map);
  listenToPointer(map, editor, listening.signal);
  return () => {
    cancelAnimationFrame(request);
    sizes.disconnect();
    listening.abort();
    for (const stop of stops) stop();
  };
}

export function MapView({ editor }: { editor: Editor }) {
  const map = useRef<HTMLDivElement>(null);
  const readout = useRef<HTMLSpanElement>(null);
  useLayoutEffect(
    () => (map.current && readout.current ? attach(map.current, readout.current, editor) : undefined),
    [],
  );
  return (
    <>
      <div
        ref={map}
        class="ed-map"
        role="application"
        aria-label="Map"
        tabIndex={-1}
        data-tool={editor.picking ? 'pick' : editor.tool}
      />
      <span ref={readout} class="ed-readout" />
    </>
  );
}
