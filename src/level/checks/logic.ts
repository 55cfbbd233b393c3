// Whether conditions and effects name things that exist, and have all that they need.
import {
  actionsOf,
  conditionsIn,
  effectsIn,
  effectsOfKind,
  kindOf,
  NEEDS,
  partsOf,
  variablesWrittenBy,
} from '../actions.ts';
import { grouped, LIMITS } from '../limits.ts';
import { nearest, quote, showPoint, suggest } from '../text/words.ts';
import type { CheckedLevel } from './checkedLevel.ts';
import { referenceChecker } from './references.ts';

const MOST_VOICES_CHECKED = 100;

function checkConditions(scene: CheckedLevel): void {
  const { file, report } = scene;
  const check = referenceChecker(scene);
  for (const trigger of file.triggers ?? []) {
    const parts = partsOf(trigger.when);
    if (parts.length > LIMITS.conditions)
      report.error(
        report.placeOf(trigger.when),
        `this joins ${grouped(parts.length)} conditions, past the limit of ${LIMITS.conditions}; count with a variable`,
      );
    if (trigger.unlessDown !== undefined) check(trigger.unlessDown, report.placeOf(trigger, 'unlessDown'), 'a unit');
    for (const when of parts) {
      if ('down' in when) check(when.down, report.placeOf(when, 'down'), 'a unit');
      if ('joined' in when) check(when.joined, report.placeOf(when, 'joined'), 'a unit');
      if ('collect' in when) check(when.collect, report.placeOf(when, 'collect'), 'a pickup');
      if ('spotted' in when && when.spotted !== true) check(when.spotted, report.placeOf(when, 'spotted'), 'a unit');
      if ('unit' in when && when.unit !== undefined)
        check(when.unit, report.placeOf(when, 'unit'), 'a unit', 'enter' in when ? 'warning' : 'error');
    }
  }
}

function checkSwitches({ file, report }: CheckedLevel): void {
  const places = new Set<string>();
  for (const when of conditionsIn(file)) {
    if (!('use' in when) || places.add(showPoint(when.use)).size <= LIMITS.switches) continue;
    report.error(report.placeOf(when), `the level is past the limit of ${LIMITS.switches} switches`, when.use);
    return;
  }
}

function checkTargets(scene: CheckedLevel): void {
  const { file, placed, spawned, report } = scene;
  const check = referenceChecker(scene);
  const ids = new Set([...placed, ...spawned].flatMap(({ id }) => id ?? []));
  const voices = new Set<string>();
  for (const effect of effectsIn(file)) {
    if ('on' in effect && effect.on !== undefined) check(effect.on, report.placeOf(effect, 'on'), 'a unit', 'warning');
    if ('change' in effect) check(effect.change, report.placeOf(effect, 'change'), 'a unit');
    const speaker =
      'say' in effect && effect.by !== undefined && !ids.has(effect.by) && !voices.has(effect.by)
        ? effect.by
        : undefined;
    // Any name will do for a voice, so only one that is nearly an id is taken for a slip.
    const meant = speaker !== undefined && voices.size < MOST_VOICES_CHECKED ? nearest(speaker, ids) : undefined;
    if (speaker !== undefined) voices.add(speaker);
    if (speaker !== undefined && meant?.likely)
      report.warn(
        report.placeOf(effect, 'by'),
        `no unit has the id ${quote(speaker)}; did you mean ${quote(meant.word)}?`,
      );
  }
  for (const action of actionsOf(file)) {
    const kind = kindOf(action);
    if (!NEEDS[kind] || 'at' in action || 'on' in action) continue;
    const [at, on] = ['"at": [column, row]', '"on": the id of a unit'];
    report.error(
      report.placeOf(action),
      `${quote(kind)} needs ${NEEDS[kind] === 'unit' ? `${on}, or ${at}` : `${at}, or ${on}`}`,
    );
  }
}

function checkVariables({ file, report }: CheckedLevel): void {
  const written = variablesWrittenBy(effectsIn(file));
  for (const when of conditionsIn(file)) {
    if (!('variable' in when) || written.has(when.variable)) continue;
    const fix = () => suggest(when.variable, written) || '; give some trigger a "set" or an "add" for it';
    report.warn(report.placeOf(when, 'variable'), () => `nothing changes the variable ${quote(when.variable)}${fix()}`);
  }
}

function checkReveals({ file, report }: CheckedLevel): void {
  const byId = new Map<string, { hidden?: boolean }>();
  for (const objective of file.objectives ?? []) {
    if (objective.id === undefined) continue;
    if (byId.has(objective.id))
      report.warn(report.placeOf(objective, 'id'), `another objective has the id ${quote(objective.id)}; rename one`);
    else byId.set(objective.id, objective);
  }
  const reveals = effectsOfKind(effectsIn(file), 'reveal');
  for (const effect of reveals) {
    const [objective, place] = [byId.get(effect.reveal), report.placeOf(effect, 'reveal')];
    const fix = () => suggest(effect.reveal, byId.keys()) || '; give an objective that "id"';
    if (!objective) report.warn(place, () => `no objective has the id ${quote(effect.reveal)}${fix()}`);
    else if (!objective.hidden) report.warn(place, `${quote(effect.reveal)} is shown already; give it "hidden": true`);
  }
  const revealed = new Set<string | undefined>(reveals.map(({ reveal }) => reveal));
  for (const objective of file.objectives ?? [])
    if (objective.hidden && !objective.optional && !revealed.has(objective.id))
      report.warn(
        report.placeOf(objective, 'hidden'),
        'nothing reveals this objective; give it an "id", and a trigger a "reveal" for that',
      );
}

export function checkLogic(scene: CheckedLevel): void {
  checkConditions(scene);
  checkSwitches(scene);
  checkTargets(scene);
  checkVariables(scene);
  checkReveals(scene);
}
