// Whether the mission can be won. Such a level still loads, so these are all warnings.
import { TILE } from '../../content/tiles.ts';
import { effectsIn, effectsOfKind } from '../actions.ts';
import { grouped } from '../limits.ts';
import { onDemand } from '../reach/facts.ts';
import { type Hitch, Hitches } from '../reach/hitches.ts';
import { type Need, needLister } from '../reach/needs.ts';
import { Reach } from '../reach/reach.ts';
import { teller } from '../reach/telling.ts';
import type { Objective } from '../schema.ts';
import type { Place } from '../text/json.ts';
import type { TileGrid } from '../tileGrid.ts';
import { type CheckedLevel, objectivesOf } from './checkedLevel.ts';

const MOST_TOLD_OF_AN_OBJECTIVE = 10;
const UNWINNABLE = 'the mission cannot be won';

/** Needs a level with no errors, since a part that was left out may be the one that opens the way. */
export function checkWinning(level: CheckedLevel, map: TileGrid): void {
  const { file, report } = level;
  const objectives = objectivesOf(level);
  const reach = new Reach(level, map);
  const needs = objectives.map(needLister(reach, objectives));
  reach.facts.settle();
  const hitches = new Hitches(reach);
  const tell = teller();

  const verdictOn = ({ optional }: Objective) => {
    if (optional) return 'an optional objective cannot be met';
    return reach.isWon.holds ? 'an objective cannot be met, so only a "win" effect wins' : UNWINNABLE;
  };
  const unmetOf = onDemand((list: readonly Need[]) => list.filter(({ isMet }) => !isMet.holds));
  // What blocks the win goes first, since a cause is told in full only once.
  for (const isOptional of [false, true])
    for (const [index, objective] of objectives.entries())
      for (const unmet of Boolean(objective.optional) === isOptional ? needs[index].map(unmetOf) : []) {
        const untold = unmet.length - MOST_TOLD_OF_AN_OBJECTIVE;
        for (const [nth, need] of unmet.slice(0, MOST_TOLD_OF_AN_OBJECTIVE).entries()) {
          const hitch = need.hitch(hitches);
          const { words, at } = tell(hitch);
          const more = nth === 0 && untold > 0 ? ` (${grouped(untold)} more like this are not listed)` : '';
          report.warn(need.place(), () => `${verdictOn(objective)}: ${hitch.name} ${words()}${more}`, at);
        }
      }

  const { ofWin } = hitches;
  if (ofWin && !reach.isWon.holds && objectives.every(({ optional, type }) => optional || type === 'protect')) {
    const { words, at } = tell(ofWin);
    const [win] = effectsOfKind(effectsIn(file), 'win');
    report.warn(report.placeOf(win), () => `${UNWINNABLE}: its "win" comes from ${ofWin.name}, which ${words()}`, at);
  }

  const warnIfNew = (hitch: Hitch, verdict: string, place: Place) => {
    const { words, at, isOld } = tell(hitch);
    if (!isOld) report.warn(place, () => `${hitch.name} ${verdict}: it ${words()}`, at);
  };
  for (const lock of file.locks ?? [])
    if (lock.key !== undefined && reach.ground.map.tileAt(lock.at) === TILE.lockedDoor)
      warnIfNew(hitches.ofTile(reach.ground.cellAt(lock.at)), 'never opens', report.placeOf(lock, 'key'));
  for (const trigger of file.triggers ?? [])
    if (!reach.fires(trigger).holds) warnIfNew(hitches.ofTrigger(trigger), 'never fires', report.placeOf(trigger.when));
}
