import type { Frame } from '../sim/frame/frame.ts';
import { Cast } from './cast.ts';
import { EffectClock } from './clock.ts';
import { Effects } from './effects/effects.ts';
import { cloudsInView, drawGas } from './layers/gas.ts';
import { drawDangerAreas, drawGrenades, drawThrowPreview } from './layers/grenades.ts';
import { drawAttackAreas, drawCards } from './layers/monsters.ts';
import { drawBlindness, drawCrosshair } from './layers/overlay.ts';
import { Pointers } from './layers/pointers.ts';
import { drawSquadMarks, drawSquadRings } from './layers/squadMarks.ts';
import { drawProjectiles, drawThings } from './layers/things.ts';
import { drawIntentions, drawLasers, drawUnitMarks } from './layers/unitMarks.ts';
import { drawBodies, drawEnemies, drawSurvivors } from './layers/units.ts';
import type { Moment } from './moment.ts';
import { drawDarkness } from './sight/darkness.ts';
import { Terrain } from './terrain/terrain.ts';

/** All that the view remembers of one run. A restart drops it whole. */
export class Scene {
  readonly cast = new Cast();
  readonly clock = new EffectClock();
  readonly effects = new Effects(this.cast);
  readonly terrain: Terrain;
  private readonly pointers = new Pointers();

  constructor(frame: Frame) {
    this.terrain = new Terrain(frame);
  }

  /** Every layer, from the ground up. */
  paint(moment: Moment): void {
    const { terrain, effects } = this;
    const clouds = cloudsInView(moment);

    terrain.drawGround(moment);
    effects.drawStains(moment);
    drawGas(moment, clouds);
    drawBodies(moment);
    drawThings(moment);
    drawDarkness(
      moment,
      clouds.map(({ rim }) => rim),
    );

    drawDangerAreas(moment);
    drawAttackAreas(moment);
    terrain.drawWalls(moment);
    effects.drawGlows(moment);
    drawIntentions(moment);
    drawEnemies(moment);
    drawSquadRings(moment);
    drawSurvivors(moment);
    drawProjectiles(moment);
    drawLasers(moment, effects.snipers);

    effects.emitter.inAir.draw(moment);
    drawGrenades(moment);

    drawUnitMarks(moment);
    drawSquadMarks(moment);
    drawCards(moment);
    effects.drawMarks(moment);
    this.pointers.draw(moment);
    drawBlindness(moment);
    drawThrowPreview(moment);
    drawCrosshair(moment);
  }
}
