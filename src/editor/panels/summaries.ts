// What a closed card says of its trigger or objective.
import { actionSchema, type Condition, type Objective, objectiveSchema, type Trigger } from '../../level/schema.ts';
import { wordsFor } from '../forms/labels.ts';
import { formOf, nameOfForm } from '../model/schemas.ts';

function causeOf(when: Condition, isInside = false): string {
  const joined = (parts: Condition[], word: string) => {
    const text = parts.map((part) => causeOf(part, true)).join(word);
    return isInside && parts.length > 1 ? `(${text})` : text;
  };
  if ('all' in when) return joined(when.all, ' and ');
  if ('any' in when) return joined(when.any, ' or ');
  if ('not' in when) return `not ${causeOf(when.not, true)}`;
  if ('seconds' in when) return `after ${when.seconds} s`;
  if ('enter' in when) return `${when.unit ?? 'squad'} in the area`;
  if ('down' in when) return `${when.down} down`;
  if ('hpBelow' in when) return `${when.unit} hurt`;
  if ('status' in when) return `${when.unit} has ${when.status}`;
  if ('joined' in when) return `${when.joined} joined`;
  if ('collect' in when) return `${when.collect} taken`;
  if ('spotted' in when) return when.spotted === true ? 'spotted' : `spotted by ${when.spotted}`;
  if ('variable' in when) return `${when.variable} ≥ ${when.atLeast ?? 1}`;
  return 'use' in when ? 'switch' : Object.keys(when)[0];
}

export function triggerSummary({ when, do: actions }: Trigger): string {
  const counts = new Map<string, number>();
  for (const action of actions) {
    const name = nameOfForm(formOf(actionSchema, action));
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const effects = [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name));
  return `${causeOf(when)} → ${effects.join(', ') || 'nothing'}`;
}

export function objectiveSummary(objective: Objective): string {
  const { text, optional, hidden, within } = objective;
  const whom = 'ids' in objective && objective.ids?.length ? `: ${objective.ids.join(', ')}` : '';
  const notes = [optional && 'optional', hidden && 'hidden', within !== undefined && `in ${within} s`].filter(Boolean);
  const title = text || wordsFor(formOf(objectiveSchema, objective)).title + whom;
  return notes.length > 0 ? `${title} (${notes.join(', ')})` : title;
}
