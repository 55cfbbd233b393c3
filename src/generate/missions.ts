// What the squad has come for.
import { EXIT } from '../content/grenades.ts';
import type { Objective, Trigger } from '../level/schema.ts';
import { centerOf, facingFrom } from './boxes.ts';
import type { Space } from './floorPlan.ts';
import { leaveInCorner, type Orders } from './posting.ts';
import type { Site } from './site.ts';
import { NUMBERS } from './tables.ts';

interface Mission {
  readonly briefing: string;
  readonly objectives: Objective[];
  readonly triggers?: Trigger[];
}

interface Setting extends Orders {
  readonly site: Site;
  /** From the start to the deepest. */
  readonly spaces: readonly Space[];
  readonly monster: { readonly id: string; readonly kind: string } | undefined;
}

const CACHES = ['armor', 'ammo', 'medkit'];
const OFFICER = { name: 'Commander', hp: 90, skill: 50, armor: { head: 3, torso: 5 }, mask: true };
/** Clearing more spaces than this is a chore. */
const MOST_TO_CLEAR = 18;

const deepest = ({ spaces }: Setting) => spaces[spaces.length - 1];

function addExit({ site }: Setting, space: Space): Objective {
  leaveInCorner(site, space, EXIT);
  return { type: 'exit' };
}

const breakOut = (setting: Setting): Mission => ({
  briefing: `Get past the ${setting.force.name} to the exit on the far side.`,
  objectives: [addExit(setting, deepest(setting))],
});

const clearOut = (setting: Setting): Mission =>
  setting.spaces.length > MOST_TO_CLEAR
    ? breakOut(setting)
    : { briefing: `Leave none of the ${setting.force.name} standing.`, objectives: [{ type: 'eliminate' }] };

function raid(setting: Setting): Mission {
  const { site, spaces, force } = setting;
  const ids = CACHES.map((kind, index) =>
    leaveInCorner(site, spaces[Math.ceil(((spaces.length - 1) * (index + 1)) / CACHES.length)], kind),
  );
  return {
    briefing: `Take the three marked supplies from the ${force.name}, then get out.`,
    objectives: [{ type: 'collect', ids }, addExit(setting, spaces[Math.max(0, spaces.length - 2)])],
  };
}

function behead(setting: Setting): Mission {
  const { site, spaces, force } = setting;
  const id = site.add({ kind: 'rifleman', id: 'commander', at: site.nearest(deepest(setting)), ...OFFICER });
  return {
    briefing: `Find the masked commander of the ${force.name}, bring him down, and leave the way you came.`,
    objectives: [{ type: 'eliminate', ids: [id] }, addExit(setting, spaces[0])],
  };
}

/** Twice, a party comes in at the far end and makes for the start. */
function holdOut(setting: Setting): Mission {
  const { site, spaces, force, strength } = setting;
  const seconds = NUMBERS.holdOutSeconds;
  const home = site.nearest(spaces[0]);
  const party = (share: number): Trigger => ({
    when: { seconds: seconds * share },
    do: [
      { message: `More of the ${force.name} are coming.` },
      ...Array.from({ length: Math.round(NUMBERS.partySize * strength) }, () => {
        const at = site.anywhere(deepest(setting));
        const facing = facingFrom(at, centerOf(spaces[0]));
        return { spawn: site.named({ kind: site.dice.pick(force.kinds), at, facing, patrol: [home, at] }) };
      }),
    ],
  });
  return {
    briefing: `The way out opens in ${seconds} seconds, and the ${force.name} have sent for help. Last until then, and reach it.`,
    objectives: [{ type: 'survive', seconds }, addExit(setting, deepest(setting))],
    triggers: [party(1 / 3), party(2 / 3)],
  };
}

export function setMission(setting: Setting): Mission {
  const { site, monster, force } = setting;
  if (!monster) return site.dice.pick([breakOut, clearOut, raid, behead, holdOut])(setting);
  if (site.dice.chance(NUMBERS.monsterHuntChance))
    return {
      briefing: `Kill the ${monster.kind} in the yard. Gas will turn it on the ${force.name}.`,
      objectives: [{ type: 'eliminate', ids: [monster.id] }],
    };
  const mission = site.dice.pick([breakOut, raid])(setting);
  return { ...mission, briefing: `${mission.briefing} Something large is loose in the yard.` };
}
