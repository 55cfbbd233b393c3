import { between, TAU } from '../maths.ts';
import { type Particle, Particles } from './particles.ts';

const STAIN_LIFE = 180_000;
/** What flies is nearer the eye. */
const FLIGHT_GROWTH = 1.6;

/** Where particles go: in the air over the units, on the ground under them, or to stay as stains. */
export class Emitter {
  readonly inAir = new Particles(500);
  readonly onGround = new Particles(160);
  readonly stains = new Particles(260);
  readonly blood = new Particles(320);
  /** Broken parts and shields, which no heap of stains pushes out. */
  readonly remains = new Particles(48);
  /** Splinters, glass and bits of armor. */
  readonly debris = new Particles(140);
  /** The time of the tick whose events are being shown. */
  now = 0;
  /** From 0 to 1: the share of particles that are made. */
  richness = 1;

  share(count: number): number {
    return Math.floor(count * this.richness + Math.random());
  }

  air(particle: Particle): void {
    this.inAir.add(this.now, particle);
  }

  ground(particle: Particle): void {
    this.onGround.add(this.now, particle);
  }

  stain(mark: Omit<Particle, 'life'>, layer = this.stains): void {
    layer.add(this.now, { angle: between(0, TAU), ...mark, life: STAIN_LIFE, fade: 0.1 });
  }

  /** It spins through the air for `life` ms, and stays where it lands. */
  fling(
    piece: Particle & Required<Pick<Particle, 'direction' | 'distance' | 'size' | 'spin'>>,
    layer = this.debris,
  ): void {
    const { sprite, x, y, direction, distance, size, spin, life, tint } = piece;
    this.air({ ...piece, size: size * FLIGHT_GROWTH, growth: 1 / FLIGHT_GROWTH, fade: 0.01 });
    const landing = { x: x + Math.cos(direction) * distance, y: y + Math.sin(direction) * distance };
    layer.add(this.now + life, { ...landing, sprite, angle: direction + spin, size, tint, life: Infinity });
  }

  /** A cone of particles around a direction. `distance` and `life` are the most that one gets. */
  spray(count: number, width: number, particle: Particle & { direction: number; distance: number }): void {
    for (let n = this.share(count); n > 0; n--) {
      this.air({
        ...particle,
        direction: particle.direction + between(-width, width),
        distance: particle.distance * between(0.3, 1),
        life: particle.life * between(0.6, 1),
      });
    }
  }
}
