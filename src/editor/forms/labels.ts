// The plain words for fields and forms. One that is not here still shows, under its key.
import * as z from 'zod';
import { capitalized } from '../../ui/format.ts';
import { formsOf, nameOfForm } from '../model/schemas.ts';

const FIELDS = new Map(
  Object.entries({
    ...{ hp: 'HP', ai: 'AI', ids: 'Which', on: 'On unit', do: 'Do', within: 'Time limit', extends: 'Based on' },
    ...{ inside: 'To those in it', hostile: 'Hostile to', par: 'Par seconds', parInfighting: 'Par share' },
    ...{ 'reactions on': 'Drawn by', needs: 'Needs zone', leads: 'Leads target' },
  }),
);

/** By group, in the order offered: each form's title, and the label of its first field if that differs. */
const FORMS: Readonly<Record<string, Readonly<Record<string, readonly [string, string?]>>>> = {
  'Time and place': { seconds: ['Timer', 'Seconds'], enter: ['Area', 'Enter'], use: ['Switch', 'At'] },
  'Units and pickups': {
    down: ['Unit down', 'Unit'],
    hpBelow: ['Unit hurt', 'Below share'],
    spotted: ['Squad spotted', 'By'],
    hasStatus: ['Unit has a status', 'Status'],
    joined: ['Follower joined', 'Unit'],
    collect: ['Pickup taken', 'Pickup'],
  },
  Logic: { variable: ['Variable', 'Name'], all: ['All of these'], any: ['Any of these'], not: ['Not'] },
  'Words and sound': {
    message: ['Show a message', 'Text'],
    say: ['Say a line', 'Line'],
    sound: ['Play a sound', 'Sound'],
    noise: ['Make a noise', 'Tiles'],
  },
  Units: {
    damage: ['Damage', 'HP'],
    heal: ['Heal', 'HP'],
    wound: ['Wound', 'Severity'],
    status: ['Give a status', 'Status'],
    cure: ['End a status', 'Status'],
    change: ['Change a unit', 'Unit'],
  },
  'The map': {
    spawn: ['Spawn'],
    explode: ['Explode', 'Grenade'],
    cloud: ['Make a cloud', 'Cloud'],
    blast: ['Blast', 'Damage'],
    shards: ['Throw shards', 'How many'],
    open: ['Open a door', 'At'],
    close: ['Close a door', 'At'],
  },
  'The mission': {
    wait: ['Wait', 'Seconds'],
    set: ['Set a variable', 'Name'],
    add: ['Add to a variable', 'Name'],
    reveal: ['Reveal an objective', 'Objective'],
    checkpoint: ['Checkpoint'],
    win: ['Win', 'Text'],
    lose: ['Lose', 'Text'],
  },
};

const OBJECTIVES = new Map(
  Object.entries({
    eliminate: 'Down enemies',
    exit: 'Reach the exit',
    escort: 'Escort to the exit',
    variable: 'Raise a variable',
  }),
);

const KNOWN = new Map(
  Object.entries(FORMS)
    .flatMap(([group, forms]) => Object.entries(forms).map(([name, [title, field]]) => ({ name, group, title, field })))
    .map((entry, rank) => [entry.name, { ...entry, rank }]),
);

/** `list` names the list that the field's object is in, where a key means something else there. */
export const fieldLabel = (key: string, list?: string | number): string =>
  FIELDS.get(`${list} ${key}`) ??
  FIELDS.get(key) ??
  capitalized(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));

const isTagged = ({ shape }: z.ZodObject) => shape.type instanceof z.ZodLiteral;

export function wordsFor(form: z.ZodObject): { title: string; group?: string; field?: string; rank: number } {
  const name = nameOfForm(form);
  // A condition and an effect both start with `status`.
  const known = isTagged(form) ? undefined : KNOWN.get(name === 'status' && 'unit' in form.shape ? 'hasStatus' : name);
  return known ?? { title: OBJECTIVES.get(name) ?? fieldLabel(name), rank: KNOWN.size };
}

export const formsOffered = (union: z.ZodUnion): z.ZodObject[] =>
  formsOf(union).sort((a, b) => wordsFor(a).rank - wordsFor(b).rank);

/** "statuses" as "status". */
export const singular = (plural: string): string => plural.replace(/(?<=us)es$|s$/, '');
