import { WAVES } from '../../content/rules.ts';
import { toTicks } from '../../content/vocabulary.ts';
import type { Waves } from '../../level/schema.ts';
import { sendAfterSquad } from '../ai/routine.ts';
import { emit, NOBODY } from '../core/entities.ts';
import type { World } from '../world.ts';
import { markTransient } from './aftermath.ts';
import { spawn } from './spawning.ts';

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
  mission.toComeIn = Math.min(waves.maxAlive, mission.toComeIn + Math.round(mission.waveSize));
  emit(world, { type: 'wave', wave: mission.wave });
  waves.supplies?.forEach((supply, index) => {
    const id = supply.id ?? `supply#${index + 1}`;
    if (!world.byId.has(id)) spawn(world, { ...supply, id });
  });
}

/** Each wave files in over a few seconds, and only while there is room under the cap on the living. */
export function waveSystem(world: World): void {
  const { mission, level, dice } = world;
  const { waves } = level;
  if (!waves) return;
  const sinceFirst = world.tick - WAVES.firstAfter;
  if (sinceFirst >= 0 && sinceFirst % toTicks(waves.everySeconds) === 0) beginWave(world, waves);
  if (world.tick % WAVES.batchEvery !== 0) return;
  const batch = Math.min(
    mission.toComeIn,
    waves.maxAlive - mission.enemiesStanding,
    Math.ceil(mission.waveSize / WAVES.batches),
  );
  for (let count = 0; count < batch; count++) {
    const [x, y] = waves.from[mission.nextGate++ % waves.from.length];
    const unit = spawn(world, {
      kind: pickKind(world, waves),
      at: [x + dice.between(-0.1, 0.1), y + dice.between(-0.1, 0.1)],
    });
    mission.toComeIn--;
    if (unit === NOBODY) continue;
    markTransient(world, unit);
    sendAfterSquad(world, unit);
  }
}
