// Makes a mission whole: the pack's kinds and factions under its own, and the pictures and sounds that it can use.
import type { CatalogSource } from '../content/catalog.ts';
import { LOOKS, SOUNDS } from '../content/looks.ts';
import { grouped } from '../level/limits.ts';
import type { Inheritance } from '../level/readNative.ts';
import type { Report } from '../level/report.ts';
import type { LevelDocument } from '../level/schema.ts';
import { isObject, type Json, type JsonObject, ROOT } from '../level/text/json.ts';
import { quote } from '../level/text/words.ts';
import type { Asset, AssetType, LoadAsset } from './assets.ts';
import { megabytes, PACK_LIMITS } from './limits.ts';

/** A mission's field also does away with these of the shared kind, as it would with those of a kind that it extends. */
const SUPERSEDES = new Map([
  ['deck', ['hurtDeck', 'reactions']],
  ['side', ['faction']],
  ['effects', ['damage', 'shards', 'blindSeconds', 'stunSeconds', 'cloudSeconds']],
]);

/** How deep a kind lies in `content`: under its group, and then under its name. */
const KIND_DEPTH = 2;

/** A picture or a sound with the name of one of the game's own takes its place, with no mention anywhere. */
const BUILT_IN_NAMES: readonly string[] = [...Object.values(LOOKS).flat(), ...SOUNDS];

/** Objects are merged key by key. Anything else of the mission's, a list too, replaces the pack's. */
function layered(
  shared: Json | undefined,
  own: Json | undefined,
  report: Report,
  depth: number,
  name = '',
): Json | undefined {
  if (!isObject(shared) || !isObject(own)) return own ?? shared;
  const isKind = depth === KIND_DEPTH;
  if (isKind && (own.extends ?? name) !== name) return own;
  const gone = isKind ? Object.keys(own).flatMap((key) => SUPERSEDES.get(key) ?? []) : [];
  const keys = new Set([...Object.keys(shared).filter((key) => !gone.includes(key)), ...Object.keys(own)]);
  const valueIn = (object: JsonObject, key: string) => (Object.hasOwn(object, key) ? object[key] : undefined);
  const merged = [...keys].map((key) => {
    const [under, over] = [gone.includes(key) ? undefined : valueIn(shared, key), valueIn(own, key)];
    // A kind that extends itself goes on extending whatever the shared one does.
    return [key, isKind && key === 'extends' ? under : layered(under, over, report, depth + 1, key)];
  });
  return report.traceMerged(Object.fromEntries(merged.filter(([, value]) => value !== undefined)), own, shared);
}

function namesUsedIn(value: unknown, names = new Set(BUILT_IN_NAMES)): Set<string> {
  if (typeof value !== 'object' || value === null) return names;
  for (const [key, item] of Object.entries(value))
    if (typeof item === 'string' && (key === 'look' || key === 'sound')) names.add(item);
    else namesUsedIn(item, names);
  return names;
}

interface Loaded {
  readonly name: string;
  readonly type: AssetType;
  readonly size?: number;
  readonly asset: Asset;
}

/** Reads the pictures and sounds that one file declares, and reports what is wrong with them. */
function loadAssets({ looks = {}, sounds = {} }: CatalogSource, load: LoadAsset, report: Report): Loaded[] {
  const declared = [
    ...Object.entries(looks).map(([name, look]) => ({
      name,
      type: 'picture' as const,
      path: look.image,
      size: look.size,
      place: report.placeOf(look, 'image'),
    })),
    ...Object.entries(sounds).map(([name, path]) => ({
      name,
      type: 'sound' as const,
      path,
      place: report.placeOf(sounds, name),
    })),
  ];
  return declared.map(({ path, place, ...rest }) => {
    const asset = load(path, rest.type);
    const { fault } = asset;
    if (fault) report.add(fault.severity, place, () => `the ${rest.type} ${quote(path)} ${fault.why()}`);
    return { ...rest, asset };
  });
}

function checkRoom(loaded: readonly Loaded[], report: Report): void {
  const { embeddedBytes, embeddedPixels } = PACK_LIMITS;
  for (const [field, limit, show] of [
    ['bytes', embeddedBytes, megabytes],
    ['pixels', embeddedPixels, (pixels: number) => `${grouped(pixels)} pixels`],
  ] as const) {
    const total = loaded.reduce((sum, { asset }) => sum + asset[field], 0);
    if (total <= limit) continue;
    const largest = loaded.reduce((a, b) => (b.asset[field] > a.asset[field] ? b : a));
    const fix = `make the largest smaller, which is the ${largest.type} ${quote(largest.name)}`;
    report.error(
      ROOT,
      `this mission's pictures and sounds come to ${show(total)}, past the limit of ${show(limit)}; ${fix}`,
    );
  }
}

/** `reports` are those of `pack.json` and then of the file of kinds. */
export function inheritanceOf(shared: CatalogSource, reports: readonly Report[], load: LoadAsset): Inheritance {
  const sharedAssets = loadAssets(shared, load, reports[0]);
  const merge = (own: LevelDocument, report: Report): LevelDocument => {
    const { looks: _looks, sounds: _sounds, content: ownContent, factions: ownFactions, ...rest } = own;
    const content = layered(shared.content as Json, ownContent as Json, report, 0) as CatalogSource['content'];
    const factions = layered(shared.factions, ownFactions, report, 1) as CatalogSource['factions'];
    const used = namesUsedIn([rest.entities, rest.legend, rest.triggers, rest.waves, content]);
    const all = [...sharedAssets.filter(({ name }) => used.has(name)), ...loadAssets(own, load, report)];
    const loaded = [...new Map(all.map((entry) => [`${entry.type} ${entry.name}`, entry])).values()];
    checkRoom(loaded, report);
    const urlOf = ({ url }: Asset) => (report.failed ? '' : url());
    const recordOf = <Value>(wanted: AssetType, toValue: (entry: Loaded) => Value) => {
      const entries = loaded
        .filter(({ type }) => type === wanted)
        .map((entry) => [entry.name, toValue(entry)] as const);
      return entries.length > 0 && Object.fromEntries(entries);
    };
    const looks = recordOf('picture', ({ asset, size }) => ({ image: urlOf(asset), ...(size && { size }) }));
    const sounds = recordOf('sound', ({ asset }) => urlOf(asset));
    return {
      ...rest,
      ...(content && { content }),
      ...(factions && { factions }),
      ...(looks && { looks }),
      ...(sounds && { sounds }),
    };
  };
  return { kinds: shared, reports, merge };
}
