import { atmosphereOf, type Weather } from '../content/atmosphere.ts';
import type { Frame } from '../sim/frame/frame.ts';
import { EffectClock } from './clock.ts';
import { drawClouds, drawGasGlow } from './clouds/clouds.ts';
import { Atmosphere, type ShownCloud } from './clouds/shownClouds.ts';
import { Effects } from './effects/effects.ts';
import { drawAttackAreas, drawMissiles } from './layers/attacks.ts';
import { drawCards } from './layers/cards.ts';
import { drawCourses, drawHearing } from './layers/courses.ts';
import { drawDangerAreas, drawGrenades, drawThrowPreview } from './layers/grenades.ts';
import { drawGuards, drawOpenings } from './layers/guards.ts';
import { drawIntentions } from './layers/intentions.ts';
import { drawBlindness, drawCrosshair } from './layers/overlay.ts';
import { drawPlayers } from './layers/players.ts';
import { Pointers } from './layers/pointers.ts';
import { drawSquadMarks, drawSquadRings } from './layers/squadMarks.ts';
import { drawSwitches } from './layers/switches.ts';
import { drawProjectiles, drawThings } from './layers/things.ts';
import { drawLasers, drawUnitMarks } from './layers/unitMarks.ts';
import { drawBodies, drawStrangers, drawSurvivors } from './layers/units.ts';
import { Lighting } from './light/lighting.ts';
import type { Surface } from './paint/surface.ts';
import type { RenderContext } from './renderContext.ts';
import type { OwnArt } from './scenery/ownArt.ts';
import { drawDarkness } from './sight/darkness.ts';
import type { BakedTerrain } from './terrain/bakedTerrain.ts';
import { Terrain } from './terrain/terrain.ts';
import { VisibleEntities } from './visibleEntities.ts';
import { Crows, HAUNTS } from './weather/crows.ts';
import { Shelter } from './weather/shelter.ts';
import { drawWeather } from './weather/weather.ts';

/** Thin gas lies under bodies and pickups. Fire, and whatever blocks sight, covers them and shows in the dark. */
const isLow = ({ cloud: { spec } }: ShownCloud) => spec.look === 'gas' && !spec.blocksSight;

/** All that the view remembers of one run. A restart drops it whole. */
export class Scene {
  readonly visible: VisibleEntities;
  readonly clock = new EffectClock();
  readonly effects: Effects;
  readonly terrain: Terrain;
  readonly lighting: Lighting;
  private readonly rooms: Shelter;
  private readonly weather: Weather;
  private readonly crows: Crows | undefined;
  private readonly atmosphere = new Atmosphere();
  private readonly pointers = new Pointers();

  constructor(frame: Frame, ownArt?: OwnArt, baked?: BakedTerrain, lampSurface?: Surface) {
    this.visible = new VisibleEntities(frame);
    this.effects = new Effects(this.visible);
    this.terrain = new Terrain(frame, ownArt, baked);
    this.rooms = new Shelter(frame.level.grid);
    this.lighting = new Lighting(frame, this.rooms, lampSurface);
    const { time, weather, ambience } = atmosphereOf(frame.level);
    this.weather = weather;
    if (HAUNTS.has(ambience) && time !== 'dark' && !frame.level.scenery)
      this.crows = new Crows(frame.level.name, this.rooms);
  }

  /** Every layer, from the ground up. */
  paint(context: RenderContext): void {
    const { terrain, effects, lighting } = this;
    const { air } = this.atmosphere;
    const { things } = context.visible;
    const clouds = this.atmosphere.cloudsInView(context);
    const high = clouds.filter((shown) => !isLow(shown));
    // Smoke and flames must not cover what the squad does see.
    const raised = new Set(high.length > 0 ? things.filter(({ x, y }) => context.frame.squadSees(x, y)) : []);

    terrain.drawGround(context);
    lighting.drawBloom(context);
    effects.drawStains(context);
    this.crows?.drawOnGround(context, effects.glows);
    drawClouds(context, clouds.filter(isLow), air);
    drawBodies(context);
    drawThings(
      context,
      things.filter((thing) => !raised.has(thing)),
    );
    drawDarkness(
      context,
      clouds.flatMap(({ cloud, shape }) => (shape && cloud.spec.reveals ? [shape.rim] : [])),
      lighting.hour.unseen,
    );
    drawClouds(context, high, air);
    drawThings(context, [...raised]);
    terrain.drawWalls(context);
    // All that follows keeps its colors at any hour, so that the fight reads.
    lighting.draw(context, effects.glows);

    drawGasGlow(context, clouds, air);
    drawOpenings(context);
    drawCourses(context);
    drawDangerAreas(context);
    drawAttackAreas(context);
    drawSwitches(context);
    effects.drawGlows(context);
    drawIntentions(context);
    drawHearing(context);
    drawStrangers(context);
    drawGuards(context);
    drawSquadRings(context);
    drawSurvivors(context);
    drawProjectiles(context);
    drawLasers(context, effects.snipers);

    effects.emitter.inAir.draw(context);
    this.crows?.drawInAir(context);
    drawWeather(context, this.weather, this.rooms);
    drawGrenades(context);

    drawUnitMarks(context);
    drawSquadMarks(context);
    drawMissiles(context);
    drawCards(context);
    effects.drawMarks(context);
    this.pointers.draw(context);
    drawPlayers(context);
    drawBlindness(context);
    drawThrowPreview(context);
    drawCrosshair(context);
  }
}
