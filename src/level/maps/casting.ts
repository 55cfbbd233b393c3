import { grouped, LIMITS, tooManyEntities } from '../limits.ts';
import { ROOT } from '../text/json.ts';
import { fold, nearest, quote, suggest } from '../text/words.ts';
import type { KindNames } from '../tidy/kindNames.ts';
import { nameIn } from './fields.ts';
import { namesSpawn, startRankOf } from './names.ts';
import { type ImportContext, type MapObject, type Properties, Unplayable } from './rawMap.ts';

export const PLAYER = 'player';
const PLAIN_ENEMY = 'rifleman';
/** Most unknown names belong to another game, so only a very similar one counts as a typo. */
const TYPO = 0.25;

interface Identified {
  readonly object: MapObject;
  readonly kindProperty: string | undefined;
  readonly kind: string | undefined;
  /** Whether its first label names a kind that is not a survivor. */
  readonly cannotBeStart: boolean;
}

export function kindFinder(kinds: KindNames, isSurvivor: (kind: string) => boolean) {
  const kindsIn = new Map<Properties, string>();
  const kindIn = (properties: Properties) => {
    const kind = kindsIn.get(properties) ?? nameIn([...properties].findLast(([name]) => fold(name) === 'kind')?.[1]);
    if (properties.size > 0) kindsIn.set(properties, kind);
    return kind;
  };
  const kindAmong = (labels: readonly string[]) =>
    labels.map((label) => kinds.find('entities', label)).find(Boolean) ??
    (labels.some((label) => fold(label) === 'enemy') ? PLAIN_ENEMY : undefined);
  return (object: MapObject): Identified => {
    const kindProperty = object.properties.map(kindIn).findLast(Boolean);
    const labels = kindProperty ? [kindProperty] : object.labels;
    const first = kindAmong(labels.slice(0, 1));
    return {
      object,
      kindProperty,
      kind: kindAmong(labels),
      cannotBeStart: first !== undefined && !isSurvivor(first),
    };
  };
}

function findStart(all: readonly Identified[]): Identified | undefined {
  const candidates = all.filter(({ cannotBeStart }) => !cannotBeStart);
  const rankOf = ({ object, kindProperty = '' }: Identified) => {
    const names = [kindProperty, ...object.labels];
    const rank = Math.max(...names.map(startRankOf));
    // One that is named as somebody else's spawn is not the start, on any layer.
    return rank > 0 ? rank * 2 : Number(object.isOnStartLayer && !names.some(namesSpawn));
  };
  const ranks = candidates.map(rankOf);
  const best = ranks.reduce((most, rank) => Math.max(most, rank), 0);
  return best > 0 ? candidates[ranks.indexOf(best)] : undefined;
}

function reportSkipped(skipped: readonly Identified[], kinds: KindNames, { report }: ImportContext): void {
  const byName = new Map<string, { first: Identified; count: number }>();
  for (const each of skipped) {
    if (each.object.isMarker) continue;
    const name = each.kindProperty ?? each.object.labels[0] ?? '';
    const { first = each, count = 0 } = byName.get(name) ?? {};
    byName.set(name, { first, count: count + 1 });
  }
  for (const [name, { first, count }] of byName) {
    const message = () => {
      const what = count > 1 ? `${count} objects` : 'an object';
      if (first.kindProperty)
        return `skipped ${what} of the unknown kind ${quote(name)}${suggest(name, kinds.all('entities'))}`;
      const meant = nearest(name, kinds.all('entities'));
      const fix =
        meant && meant.score <= TYPO
          ? `did you mean ${quote(meant.word)}?`
          : 'a "kind" property makes an object an entity';
      return `skipped ${what} ${name ? `named ${quote(name)}` : 'without a name'}; ${fix}`;
    };
    report.warn(first.object.place, message, first.object.at);
  }
}

export interface EntityObject {
  readonly object: MapObject;
  readonly kind: string;
}

/** The objects that become entities, with the start first. */
export function chooseEntities(all: readonly Identified[], kinds: KindNames, context: ImportContext): EntityObject[] {
  const start = findStart(all);
  const others = all.filter((each) => each !== start);
  const chosen = others.flatMap(({ object, kind }) => (kind ? { object, kind } : []));
  if (start) {
    const named = kinds.find('units', start.kindProperty ?? start.object.labels[0] ?? '');
    chosen.unshift({ object: start.object, kind: named ?? PLAYER });
  }
  if (chosen.length > LIMITS.entities) throw new Unplayable(ROOT, tooManyEntities(grouped(chosen.length)));
  const skipped = others.filter(({ kind }) => !kind);
  reportSkipped(skipped, kinds, context);
  return chosen;
}
