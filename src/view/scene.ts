import type { Frame } from '../sim/frame/frame.ts';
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
import type { RenderContext } from './renderContext.ts';
import { drawDarkness } from './sight/darkness.ts';
import { Terrain } from './terrain/terrain.ts';
import { VisibleEntities } from './visibleEntities.ts';

/** All that the view remembers of one run. A restart drops it whole. */
export class Scene {
  readonly visible = new VisibleEntities();
  readonly clock = new EffectClock();
  readonly effects = new Effects(this.visible);
  readonly terrain: Terrain;
  private readonly pointers = new Pointers();

  constructor(frame: Frame) {
    this.terrain = new Terrain(frame);
  }

  /** Every layer, from the ground up. */
  paint(context: RenderContext): void {
    const { terrain, effects } = this;
    const clouds = cloudsInView(context);

    terrain.drawGround(context);
    effects.drawStains(context);
    drawGas(context, clouds);
    drawBodies(context);
    drawThings(context);
    drawDarkness(
      context,
      clouds.map(({ rim }) => rim),
    );

    drawDangerAreas(context);
    drawAttackAreas(context);
    terrain.drawWalls(context);
    effects.drawGlows(context);
    drawIntentions(context);
    drawEnemies(context);
    drawSquadRings(context);
    drawSurvivors(context);
    drawProjectiles(context);
    drawLasers(context, effects.snipers);

    effects.emitter.inAir.draw(context);
    drawGrenades(context);

    drawUnitMarks(context);
    drawSquadMarks(context);
    drawCards(context);
    effects.drawMarks(context);
    this.pointers.draw(context);
    drawBlindness(context);
    drawThrowPreview(context);
    drawCrosshair(context);
  }
}
