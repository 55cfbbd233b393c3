import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Catalog } from '../../content/catalog.ts';
import { EXIT, SUPPLIES } from '../../content/grenades.ts';
import { TILE_KINDS } from '../../content/tiles.ts';
import type { Theme } from '../../content/vocabulary.ts';
import { capitalized } from '../../ui/format.ts';
import { Paged } from '../../ui/Paged.tsx';
import { Camera } from '../camera.ts';
import { LARGEST_BRUSH, shortcutOf, TILES, TOOLS } from '../commands.ts';
import { paints, type Tool } from '../editor.ts';
import { drawTiles } from '../map/ground.ts';
import { artLoaded, MapPen } from '../map/pen.ts';
import { catalogOf } from '../model/cast.ts';
import { CommandButton, type PanelProps } from './CommandButton.tsx';
import { FurnitureShelves } from './FurnitureShelves.tsx';
import { iconOfKind } from './icons.ts';

const SWATCH = Object.assign(new Camera(), { center: [1, 1], scale: 38, width: 48, height: 48 });

/** A tile as the map draws it. */
function Swatch({ tile, theme }: { tile: number; theme?: Theme }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const grid = ['...', `.${TILE_KINDS[tile].symbol}.`, '...'];
    const context = canvas.current?.getContext('2d');
    const draw = () =>
      context &&
      drawTiles(new MapPen(context, SWATCH), { grid, theme, furniture: [] }, { left: 0, top: 0, right: 2, bottom: 2 });
    draw();
    return artLoaded.listen(draw);
  }, [tile, theme]);
  return <canvas ref={canvas} />;
}

function shelvesOf({ units, props, items, grenades, weapons }: Catalog) {
  const plain = (kind: string) => ({ kind, name: capitalized(kind) });
  return Object.entries<readonly { kind: string; name: string }[]>({
    Squad: units.list.filter(({ side }) => side === 'squad'),
    Enemies: units.list.filter(({ side }) => side === 'enemy'),
    Neutrals: units.list.filter(({ side }) => side === 'neutral'),
    Items: items.list,
    'Exit, props and supplies': [plain(EXIT), ...props.list, ...SUPPLIES.map(plain)],
    // A barrel's blast and a crawler's jaws are nothing to pick up.
    Arms: [...grenades.list.filter(({ look }) => look !== 'barrel'), ...weapons.list.filter(({ hands }) => hands > 0)],
  });
}

/** The game's own figures have room around them, which a level's own picture may lack. */
function isFigure({ units, pictures }: Catalog, kind: string): boolean {
  const unit = units.byKind.get(kind);
  return unit !== undefined && !pictures.has(unit.picture);
}

function Shelves({ session }: PanelProps) {
  const { editor } = session;
  const catalog = catalogOf(editor.level);
  return (
    <>
      <section class="ed-shelf">
        <h2>Tiles</h2>
        {TILES.map((command, tile) => (
          <CommandButton
            key={tile}
            session={session}
            command={command}
            isOn={paints(editor.tool) && editor.tile === tile}
          >
            <Swatch tile={tile} theme={editor.level.theme} />
            <small>{command.label}</small>
            <kbd>{shortcutOf(command)}</kbd>
          </CommandButton>
        ))}
        <label class="ed-brush" title="Width of the brush and the line ([ and ])">
          <b>{editor.brushSize}</b>
          <input
            type="range"
            min={1}
            max={LARGEST_BRUSH}
            value={editor.brushSize}
            onInput={({ currentTarget }) => editor.set({ brushSize: currentTarget.valueAsNumber })}
          />
          <small>Width</small>
        </label>
      </section>
      {shelvesOf(catalog).map(([title, kinds]) => (
        <section key={title} class="ed-shelf">
          <h2>{title}</h2>
          <Paged items={kinds}>
            {({ kind, name }) => (
              <button
                key={kind}
                type="button"
                class="ed-button"
                title={`${name} (${kind})`}
                aria-pressed={editor.tool === 'place' && editor.kind === kind}
                onClick={() => editor.set({ tool: 'place', kind, picking: null })}
              >
                <img
                  class={isFigure(catalog, kind) ? 'ed-figure' : undefined}
                  src={iconOfKind(catalog, kind)}
                  alt=""
                  draggable={false}
                />
                <small>{name}</small>
              </button>
            )}
          </Paged>
        </section>
      ))}
    </>
  );
}

export function Palette({ session }: PanelProps) {
  const { editor } = session;
  return (
    <aside class="ed-palette" aria-label="Tools and things to place">
      <section class="ed-shelf ed-tools">
        {Object.entries(TOOLS).map(([tool, command]) => (
          <CommandButton key={tool} session={session} command={command} icon={tool as Tool} isOn={editor.tool === tool}>
            <small>{command.label}</small>
            <kbd>{shortcutOf(command)}</kbd>
          </CommandButton>
        ))}
      </section>
      {editor.tool === 'furniture' ? <FurnitureShelves editor={editor} /> : <Shelves session={session} />}
    </aside>
  );
}
