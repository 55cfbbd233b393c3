// Tiled's XML files (.tmx, .tsx and .tx), as the JSON that Tiled would have saved, so that one importer reads both.
import { XmlElement } from '@rgrove/parse-xml';
import type { Json, JsonObject } from '../text/json.ts';
import type { Outline } from '../text/locate.ts';
import type { Parsed } from '../text/parse.ts';
import { quote } from '../text/words.ts';
import { readXml } from '../text/xml.ts';

const ROOTS = ['map', 'tileset', 'template'];
const FLAGS = ['infinite', 'visible', 'repeatx', 'repeaty'];
const LAYER_TYPES: Readonly<Record<string, string>> = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
};
/** For each element, the lists in which JSON has its children. Any other child is a field of its own. */
const LAYERS = Object.fromEntries(Object.keys(LAYER_TYPES).map((name) => [name, 'layers']));
const LISTS = new Map<string, Readonly<Record<string, string>>>([
  ['map', { ...LAYERS, tileset: 'tilesets' }],
  ['group', LAYERS],
  ['tileset', { tile: 'tiles' }],
  ['objectgroup', { object: 'objects' }],
]);

const elementsIn = ({ children }: XmlElement, name?: string): XmlElement[] =>
  children.filter((child) => child instanceof XmlElement && (name ?? child.name) === child.name) as XmlElement[];

const outlineOf = ({ start }: XmlElement, key: string | number): Required<Outline> => ({
  offset: start,
  keyOffset: start,
  key,
  children: [],
});

function propertyValue(property: XmlElement): Json {
  const { type, value = property.text } = property.attributes;
  if (type === 'class') return Object.fromEntries(propertiesOf(elementsIn(property, 'properties')[0]));
  if (type === 'list') return elementsIn(property, 'item').map((item) => ({ value: propertyValue(item) }));
  if (type === 'bool') return value === 'true' || value === '1';
  return ['int', 'float', 'object'].includes(type) && Number.isFinite(Number(value)) ? Number(value) : value;
}

const propertiesOf = (list: XmlElement | undefined) =>
  (list ? elementsIn(list, 'property') : []).map((each) => [each.attributes.name ?? '', propertyValue(each)] as const);

const cornersOf = ({ attributes: { points = '' } }: XmlElement): Json[] =>
  Array.from(points.matchAll(/([^\s,]+),\s*([^\s,]+)/g), ([, x, y]) => ({ x, y }));

/** Encoded tiles stay text, until the limits on their number have been checked. */
const tilesIn = (element: XmlElement, encoding: string | undefined): Json =>
  encoding ? element.text.trim() : elementsIn(element, 'tile').map(({ attributes }) => attributes.gid ?? 0);

function addData(layer: JsonObject, data: XmlElement, outline: Required<Outline>): void {
  const { encoding, compression } = data.attributes;
  const chunks = elementsIn(data, 'chunk');
  Object.assign(layer, { encoding, compression });
  if (chunks.length === 0) layer.data = tilesIn(data, encoding);
  else layer.chunks = chunks.map((chunk) => ({ ...chunk.attributes, data: tilesIn(chunk, encoding) }));
  outline.children.push({ ...outlineOf(data, chunks.length > 0 ? 'chunks' : 'data'), children: chunks.map(outlineOf) });
}

/** What JSON has for a child that is not an object there. */
function fieldsFor(child: XmlElement): JsonObject | undefined {
  const { name, attributes } = child;
  switch (name) {
    case 'properties':
      return { properties: propertiesOf(child).map(([name, value]) => ({ name, value })) };
    case 'image': {
      const { source, width, height, trans } = attributes;
      return { image: source, imagewidth: width, imageheight: height, transparentcolor: trans };
    }
    case 'animation':
      return { animation: elementsIn(child, 'frame').map((frame) => ({ ...frame.attributes })) };
    case 'polygon':
    case 'polyline':
      return { [name]: cornersOf(child) };
    case 'ellipse':
    case 'capsule':
    case 'point':
      return { [name]: true };
    default:
      return undefined;
  }
}

const OBJECT_FIELDS = ['tileoffset', 'objectgroup', 'tileset', 'object', 'text'];

function convert(element: XmlElement, outline: Required<Outline>): JsonObject {
  const json: JsonObject = { ...element.attributes };
  for (const flag of FLAGS) if (json[flag] !== undefined) json[flag] = json[flag] === '1' || json[flag] === 'true';
  const lists = new Map<string, { items: Json[]; outline: Required<Outline> }>();
  for (const child of elementsIn(element)) {
    const listNames = LISTS.get(element.name) ?? {};
    const key = Object.hasOwn(listNames, child.name) ? listNames[child.name] : undefined;
    if (key) {
      const list = lists.get(key) ?? { items: [], outline: outlineOf(child, key) };
      if (!lists.has(key)) outline.children.push(list.outline);
      lists.set(key, list);
      json[key] = list.items;
      const own = outlineOf(child, list.items.length);
      list.outline.children.push(own);
      list.items.push(Object.assign(convert(child, own), key === 'layers' && { type: LAYER_TYPES[child.name] }));
    } else if (child.name === 'data') addData(json, child, outline);
    else if (OBJECT_FIELDS.includes(child.name)) json[child.name] = convert(child, outlineOf(child, child.name));
    else {
      const fields = fieldsFor(child);
      Object.assign(json, fields);
      if (fields?.image ?? fields?.properties) outline.children.push(outlineOf(child, child.name));
    }
  }
  return json;
}

export function parseTiledXml(text: string): Parsed {
  const root = readXml(text);
  if (!(root instanceof XmlElement)) return { value: undefined, problems: [root] };
  if (!ROOTS.includes(root.name)) {
    const message = `this XML is not a Tiled map: it begins with ${quote(`<${root.name}>`)}, not "<map>"`;
    return { value: undefined, problems: [{ severity: 'error', offset: root.start, message }] };
  }
  const outline = outlineOf(root, 0);
  return { value: { ...convert(root, outline), type: root.name }, outline, problems: [] };
}
