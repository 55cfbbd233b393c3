import { WAVES } from '../../content/rules.ts';
import { toTicks } from '../../content/vocabulary.ts';
import type { Waves } from '../../level/schema.ts';
import { sendAfterSquad } from '../ai/routine.ts';
import { emit, NOBODY } from '../core/entities.ts';
import { sideOf } from '../core/factions.ts';
import { clamp, tileOf } from '../core/math.ts';
import type { World } from '../world.ts';
import { markTransient } from './aftermath.ts';
import { enemiesStanding } from './objectives.ts';
import { oddsOf } from './seats.ts';
import { spawn, spawnKind } from './spawning.ts';

const JITTER = 0.1;
const IN_TILE = 0.45;

function pickKind({ dice, mission }: World, waves: Waves): string {
  const unlocked = waves.kinds.filter(({ fromWave = 1 }) => fromWave <= mission.wave);
  const kinds = unlocked.length > 0 ? unlocked : waves.kinds;
  let roll = dice.fraction() * kinds.reduce((sum, { weight = 1 }) => sum + weight, 0);
  for (const { kind, weight = 1 } of kinds) {
    roll -= weight;
    if (roll < 0) return kind;
  }
  return kinds[0].kind;
}

function beginWave(world: World, waves: Waves): void {
  const { mission } = world;
  mission.waveSize = Math.min(
    waves.maxAlive,
    mission.wave === 0 ? waves.size : mission.waveSize * (waves.growth ?? WAVES.growth),
  );
  mission.wave++;
  mission.toComeIn = Math.min(waves.maxAlive, mission.toComeIn + Math.round(mission.waveSize * oddsOf(world)));
  emit(world, { type: 'wave', wave: mission.wave });
  for (const supply of world.supplies) if (world.ids.entity(supply.id) === undefined) spawn(world, supply, supply.at);
}

/** A little off a gate's coordinate, but in the same tile, which the level's checks have found open. */
const jittered = ({ dice }: World, coordinate: number) =>
  clamp(coordinate + dice.between(-JITTER, JITTER), tileOf(coordinate) - IN_TILE, tileOf(coordinate) + IN_TILE);

/** About the level's waves. Each files in over a few seconds, and only while there is room under the cap on the living. */
export function waveSystem(world: World): void {
  const { mission, level } = world;
  const { waves } = level;
  if (!waves) return;
  const sinceFirst = world.tick - WAVES.firstAfter;
  if (sinceFirst >= 0 && sinceFirst % toTicks(waves.everySeconds) === 0) beginWave(world, waves);
  if (world.tick % WAVES.batchEvery !== 0) return;
  const batch = Math.min(
    mission.toComeIn,
    waves.maxAlive - Math.max(enemiesStanding(world), world.registry.count([world.Transient, world.Standing])),
    Math.ceil(mission.waveSize / WAVES.batches),
  );
  for (let count = 0; count < batch; count++) {
    const [x, y] = waves.from[mission.nextGate++ % waves.from.length];
    const unit = spawnKind(world, pickKind(world, waves), [jittered(world, x), jittered(world, y)]);
    mission.toComeIn--;
    if (unit === NOBODY) continue;
    markTransient(world, unit);
    if (world.Lookout.has(unit) && sideOf(world, unit) === 'enemy') sendAfterSquad(world, unit);
  }
}
