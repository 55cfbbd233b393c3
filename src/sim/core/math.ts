// Math.sin and its kin differ between engines, so these use arithmetic alone.

/** Slack for "a radius includes its edge", which must survive rounding. */
export const EDGE = 1e-9;

export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);
export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
export const isWithin = (x: number, y: number, radius: number): boolean => x * x + y * y <= radius * radius + EDGE;

/** The tile that a coordinate falls in. */
export const tileOf = (coordinate: number): number => Math.floor(coordinate + 0.5);

/** Of an angle in degrees. Exact at right angles, and within 1e-11 elsewhere. */
export function sine(degrees: number): number {
  let angle = degrees - 360 * Math.round(degrees / 360);
  if (angle > 90) angle = 180 - angle;
  if (angle < -90) angle = -180 - angle;
  if (Math.abs(angle) === 90) return Math.sign(angle);
  const x = (angle * Math.PI) / 180;
  const square = x * x;
  let series = 1;
  for (let term = 15; term > 1; term -= 2) series = 1 - (square / (term * (term - 1))) * series;
  return x * series;
}

export const cosine = (degrees: number): number => sine(degrees + 90);

/** The direction of a vector, clockwise from east, from 0 up to 360, to a hundredth of a degree. */
export function degreesOf(x: number, y: number): number {
  let angle = Math.abs(x) >= Math.abs(y) ? (x < 0 ? 180 : 0) : y < 0 ? 270 : 90;
  // Each pass turns by the sine of what is left, which triples the digits that are right.
  for (let pass = 0; pass < 3; pass++)
    angle += (((y * cosine(angle) - x * sine(angle)) / (length(x, y) || 1)) * 180) / Math.PI;
  return (Math.round((angle + 360) * 100) % 36_000) / 100;
}

/** Whether the offset `(x, y)` lies in a wedge around a unit vector, given the cosine of half its width. */
export function isInWedge(x: number, y: number, directionX: number, directionY: number, halfCosine: number): boolean {
  return x * directionX + y * directionY >= halfCosine * length(x, y) - EDGE;
}

/** How far along a ray it first touches a circle at offset `(x, y)`; Infinity if it never does. */
export function rayToCircle(directionX: number, directionY: number, x: number, y: number, radius: number): number {
  const along = x * directionX + y * directionY;
  const clearance = radius * radius - (x * x + y * y - along * along);
  return along < 0 || clearance < 0 ? Infinity : Math.max(0, along - Math.sqrt(clearance));
}
