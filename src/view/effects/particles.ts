import { easeOut, isNear, lerp } from '../maths.ts';
import type { Sprite } from '../paint/sprites.ts';
import { COLORS } from '../palette.ts';
import type { RenderContext } from '../renderContext.ts';

/** A sprite that slides to a stop and fades. Its place follows from its age, so nothing has to step it. */
export interface Particle {
  sprite: Sprite;
  x: number;
  y: number;
  /** In ms. */
  life: number;
  direction?: number;
  distance?: number;
  /** Its own angle, where that is not its direction. */
  angle?: number;
  spin?: number;
  size?: number;
  /** Multiplies its size by the end. */
  growth?: number;
  alpha?: number;
  tint?: number;
  /** The share of its life that it spends fading. */
  fade?: number;
}

/** Holds a bounded number. When it is full, the oldest makes room. */
export class Particles {
  private live: { readonly particle: Particle; readonly born: number }[] = [];

  constructor(private readonly capacity: number) {}

  add(born: number, particle: Particle): void {
    if (this.live.length >= this.capacity) this.live.shift();
    this.live.push({ particle, born });
  }

  draw({ pen, time, bounds }: RenderContext): void {
    const { live } = this;
    let kept = 0;
    for (const entry of live) if (time - entry.born < entry.particle.life) live[kept++] = entry;
    live.length = kept;
    for (const { born, particle } of live) {
      const { sprite, life, direction = 0, distance = 0, angle = direction, spin = 0, size = 1, growth = 1 } = particle;
      const { alpha = 1, tint = COLORS.white, fade = 0.6 } = particle;
      if (time < born || !isNear(bounds, particle.x, particle.y, distance + size)) continue;
      const age = (time - born) / life;
      const moved = easeOut(easeOut(age));
      const x = distance ? particle.x + Math.cos(direction) * distance * moved : particle.x;
      const y = distance ? particle.y + Math.sin(direction) * distance * moved : particle.y;
      pen.sprite(
        sprite,
        x,
        y,
        angle + spin * moved,
        size * lerp(1, growth, moved),
        alpha * Math.min(1, (1 - age) / fade),
        tint,
      );
    }
  }
}
