import type { Point } from '../../content/vocabulary.ts';
import { childrenOf, type Located, listIn, nameIn, numberIn, objectIn, shareIn, textIn } from '../maps/fields.ts';
import type { ImportContext, Properties } from '../maps/rawMap.ts';
import { resolveReference } from '../maps/references.ts';
import { withoutFlips } from '../scenery/schema.ts';
import { inside, isObject, type JsonObject, type Place } from '../text/json.ts';
import { quote } from '../text/words.ts';
import type { Layer } from './layers.ts';
import { propertiesIn } from './properties.ts';
import { rotationOf, type Shape } from './shapes.ts';
import type { TileIndex, TileReference, TilesetCache } from './tilesets.ts';

export interface TiledObject {
  readonly id: number;
  readonly place: Place;
  readonly shape: Shape;
  readonly labels: string[];
  readonly name: string;
  readonly properties: Properties[];
  /** For a visible tile object. */
  readonly picture:
    | (TileReference & { readonly flips: number; readonly opacity: number; readonly y: number })
    | undefined;
}

interface Template {
  readonly json: JsonObject;
  readonly properties: Properties;
  readonly tiles: TileIndex;
}

/** For `ImportContext.spend`. */
const STEPS_PER_OBJECT = 50;

function sizeOfTile(found: TileReference | undefined, [width, height]: Point): Point {
  const [own, set] = [found?.tile?.json ?? {}, found?.tileset.json ?? {}];
  return [
    numberIn(own.width) || numberIn(own.imagewidth) || numberIn(set.tilewidth) || width,
    numberIn(own.height) || numberIn(own.imageheight) || numberIn(set.tileheight) || height,
  ];
}

/** Where in a tile object its origin is, as shares of its size. Its tileset's offset grows with it. */
function anchorOf(tileset: JsonObject, [width, height]: Point): Point {
  const alignment = nameIn(tileset.objectalignment).replace(/^(unspecified)?$/, 'bottomleft');
  const share = (start: string, end: string) => (alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5);
  const { x, y } = objectIn(tileset.tileoffset);
  return [share('left', 'right') - numberIn(x) / width, share('top', 'bottom') - numberIn(y) / height];
}

function outlineOf(
  get: (key: string) => JsonObject[string],
  size: Point,
  anchor: Point,
): Pick<Shape, 'corners' | 'form'> {
  const line = get('polygon') ?? get('polyline');
  if (line !== undefined) {
    const corners = listIn(line).map((corner): Point => [numberIn(objectIn(corner).x), numberIn(objectIn(corner).y)]);
    const isClosed = get('polygon') !== undefined || String(corners[0]) === String(corners.at(-1));
    return { corners, form: isClosed ? 'polygon' : 'line' };
  }
  if (get('point') === true || (size[0] === 0 && size[1] === 0)) return { corners: [[0, 0]], form: 'point' };
  const corner = (x: number, y: number): Point => [(x - anchor[0]) * size[0], (y - anchor[1]) * size[1]];
  return {
    corners: [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)],
    form: (['ellipse', 'capsule'] as const).find((form) => get(form) === true) ?? 'polygon',
  };
}

/** Gives the objects of a layer, with what they inherit from templates and tiles. */
export function objectReader(tiles: TileIndex, tilesets: TilesetCache, tileSize: Point, context: ImportContext) {
  const templates = new Map<string, Template | undefined>();

  function templateOf({ json, place }: Located): Template | undefined {
    const reference = textIn(json.template);
    if (!reference || templates.has(reference)) return templates.get(reference);
    const path = resolveReference(reference);
    const file = context.references.open(path, 'template');
    if (typeof file === 'string') context.report.warn(inside(place, 'template'), `the template ${quote(path)} ${file}`);
    const template =
      typeof file === 'string'
        ? undefined
        : {
            json: objectIn(file.object),
            properties: propertiesIn(objectIn(file.object).properties),
            tiles: tilesets.index(isObject(file.tileset) ? [{ json: file.tileset, place }] : [], path),
          };
    templates.set(reference, template);
    return template;
  }

  function read(object: Located, { offset }: Layer): TiledObject {
    const { json, place } = object;
    const template = templateOf(object);
    const get = (key: string) => json[key] ?? template?.json[key];
    const label = (key: string) => nameIn(json[key]) || nameIn(template?.json[key]);
    const gid = numberIn(get('gid'));
    const isTile = withoutFlips(gid) !== 0;
    const found = isTile ? (json.gid === undefined && template ? template.tiles : tiles)(gid) : undefined;
    const { tile } = found ?? {};
    const natural: Point = isTile ? sizeOfTile(found, tileSize) : [0, 0];
    // Old versions of Tiled gave a tile object no size of its own.
    const size: Point = [numberIn(get('width')) || natural[0], numberIn(get('height')) || natural[1]];
    const outline = outlineOf(get, size, isTile ? anchorOf(found?.tileset.json ?? {}, natural) : [0, 0]);
    context.spend(STEPS_PER_OBJECT + outline.corners.length);
    const origin: Point = [numberIn(json.x) + offset[0], numberIn(json.y) + offset[1]];
    const className =
      nameIn(json.class) || nameIn(json.type) || label('class') || label('type') || tile?.className || '';
    return {
      id: numberIn(json.id),
      place,
      shape: { origin, rotation: rotationOf(numberIn(get('rotation'))), ...outline },
      labels: [className, label('name')].filter(Boolean),
      name: nameIn(json.name),
      picture:
        found && get('visible') !== false
          ? { ...found, flips: (gid - withoutFlips(gid)) >>> 0, opacity: shareIn(get('opacity')), y: origin[1] }
          : undefined,
      properties: [tile?.properties, template?.properties, propertiesIn(json.properties)].flatMap((each) => each ?? []),
    };
  }

  return (layer: Layer): TiledObject[] => childrenOf(layer, 'objects').map((object) => read(object, layer));
}
