import type Phaser from 'phaser';
import type { SoundManager } from '../audio/audio.ts';
import type { Point } from '../content/vocabulary.ts';
import type { GameEvent } from '../sim/events.ts';
import type { Frame } from '../sim/frame/frame.ts';
import type { Settings } from '../storage/settings.ts';
import { Camera, tileSizeFor } from './camera.ts';
import { xOf, yOf } from './maths.ts';
import { Stage } from './paint/stage.ts';
import type { Surface } from './paint/surface.ts';
import { Quality, resolutionFor } from './quality.ts';
import { Scene } from './scene.ts';
import { OwnArt } from './scenery/ownArt.ts';
import { soundsOf } from './sounds.ts';
import { BakedTerrain } from './terrain/bakedTerrain.ts';
import type { RenderOptions, View } from './view.ts';

export interface ViewOptions {
  readonly settings: () => Settings;
  /** Shared with the world's sounds; null where there is no Web Audio. */
  readonly audioContext: AudioContext | null;
  readonly onProgress?: (share: number) => void;
}

const MAX_UNDRAWN_TICKS = 40;

class PhaserView implements View {
  readonly sounds: SoundManager;
  readonly input: Phaser.Input.InputPlugin;
  private readonly camera = new Camera();
  private readonly quality = new Quality();
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly touchScreen = matchMedia('(pointer: coarse)');
  private readonly ownArt: OwnArt;
  private readonly baked: BakedTerrain;
  private readonly lampSurface: Surface;
  private scene: Scene | null = null;
  private undrawnTicks = 0;
  private drawnAt = performance.now();
  /** Where the canvas is on the page. */
  private box = new DOMRect(0, 0, 1280, 720);
  /** Canvas pixels for each tile at a zoom of 1. */
  private tileSize = 1;

  constructor(
    private readonly stage: Stage,
    private readonly parent: HTMLElement,
    private readonly settings: () => Settings,
  ) {
    this.sounds = soundsOf(stage.game);
    this.input = stage.scene.input;
    this.ownArt = new OwnArt(stage.makeSurface);
    this.baked = new BakedTerrain(stage);
    this.lampSurface = stage.makeSurface(1, 1, false);
    this.measure();
    new ResizeObserver(() => this.measure()).observe(parent);
  }

  /** Sizes the canvas, the camera and the art for the window. */
  fit(): Promise<void> {
    const { width, height } = this.box;
    const resolution = resolutionFor(width, height, devicePixelRatio, this.lowQuality);
    const [across, down] = [Math.ceil(width * resolution), Math.ceil(height * resolution)];
    // Whole pixels keep thin lines from shimmering as the camera moves.
    this.tileSize = Math.max(1, Math.round(tileSizeFor(across, down)));
    this.stage.resize(across, down);
    this.camera.resize(across / this.tileSize, down / this.tileSize);
    return this.stage.fitArt(this.tileSize);
  }

  onFrame(update: (elapsedMs: number) => void): void {
    this.stage.onFrame(update);
  }

  begin(frame: Frame): void {
    this.measure();
    this.stage.forget();
    this.stage.gallery.show(frame.catalog.pictures);
    this.scene = new Scene(frame, this.ownArt, this.baked, this.lampSurface);
    void this.ownArt.begin(frame.level.scenery, this.scene.terrain.theme.ground);
    this.catchUp(frame);
  }

  notice(events: readonly GameEvent[], frame: Frame): void {
    const { scene, lowQuality } = this;
    const { blood } = this.settings();
    // A script plays many ticks with no draw between, and effects are only made near the camera.
    if (++this.undrawnTicks > MAX_UNDRAWN_TICKS) this.catchUp(frame);
    scene?.effects.notice(events, {
      frame,
      bounds: this.camera.bounds,
      time: scene.clock.at(frame.tick),
      lowQuality,
      blood,
    });
  }

  draw(options: RenderOptions): void {
    const { scene, camera, stage } = this;
    if (!scene) return;
    const now = performance.now();
    const wallElapsed = now - this.drawnAt;
    this.drawnAt = now;
    this.undrawnTicks = 0;
    this.quality.record(wallElapsed);
    void this.fit();

    const { frame, blend } = options;
    const followed = [frame.steered, ...(options.companions ?? []).map(({ unit }) => unit)];
    const places = followed
      .flatMap((id) => frame.unit(id) ?? [])
      .map((unit): Point => [xOf(unit, blend), yOf(unit, blend)]);
    if (places.length > 1) camera.hold(places, wallElapsed);
    else camera.follow(frame.steered, places[0] ?? [camera.x, camera.y], options, wallElapsed);
    const { bounds } = camera;
    const { visible } = scene;
    visible.update(options, bounds, wallElapsed);

    const { shake, flashes, blood } = this.settings();
    const reducedMotion = this.reducedMotion.matches;
    const time = scene.clock.advance(frame.tick, blend, options.elapsed);
    const [shakeX, shakeY] = scene.effects.shake.offset(time, options.elapsed === 0 ? 0 : shake);
    const looks = {
      flashes,
      blood,
      reducedMotion,
      touchScreen: this.touchScreen.matches,
      lowQuality: this.lowQuality,
    };
    const markSize = Math.max(1, camera.zoom ** -0.7);
    this.ownArt.prepare(frame, bounds, this.tileSize, camera.zoom, reducedMotion || !flashes ? 0 : time);
    scene.terrain.prepare(frame, bounds, this.tileSize, camera.zoom);
    scene.lighting.prepare(frame, bounds, this.lowQuality);
    stage.render(scene.terrain.backdrop, (pen) => {
      pen.scale = this.tileSize * camera.zoom;
      pen.originX = Math.round((shakeX - bounds.left) * pen.scale);
      pen.originY = Math.round((shakeY - bounds.top) * pen.scale);
      scene.paint({
        ...looks,
        pen,
        options,
        frame,
        visible,
        bounds,
        time,
        markSize,
        tileSize: this.tileSize,
        flickerTime: flashes && !reducedMotion ? time : 0,
        picture: (name, usualSize) => stage.gallery.find(name, usualSize),
        label: (text) => stage.atlas.label(text),
      });
    });
  }

  toScreen([x, y]: Point): Point {
    const { box } = this;
    const { left, top, right, bottom } = this.camera.bounds;
    return [box.x + ((x - left) / (right - left)) * box.width, box.y + ((y - top) / (bottom - top)) * box.height];
  }

  toWorld([x, y]: Point): Point {
    const { box } = this;
    const { left, top, right, bottom } = this.camera.bounds;
    return [left + ((x - box.x) / box.width) * (right - left), top + ((y - box.y) / box.height) * (bottom - top)];
  }

  private get lowQuality(): boolean {
    return this.quality.isLow(this.settings().quality);
  }

  private catchUp(frame: Frame): void {
    const steered = frame.unit(frame.steered);
    this.camera.cutTo([steered?.x ?? 0, steered?.y ?? 0]);
    this.scene?.visible.list(frame, this.camera.bounds);
    this.undrawnTicks = 0;
  }

  private measure(): void {
    const box = this.parent.getBoundingClientRect();
    // A hidden parent has no size, and keeps its last one.
    if (box.width > 0 && box.height > 0) this.box = box;
  }
}

/** Fills `parent` with the game's canvas. It draws only when `draw` is called. */
export async function createView(parent: HTMLElement, options: ViewOptions): Promise<View> {
  const stage = await Stage.open(parent, options.audioContext);
  options.onProgress?.(0.4);
  const view = new PhaserView(stage, parent, options.settings);
  await view.fit();
  options.onProgress?.(1);
  return view;
}
