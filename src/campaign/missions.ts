export interface Mission {
  /** Its level's file name, without `.json`. */
  readonly id: string;
  /** What it teaches. */
  readonly idea: string;
  /** A good time, for the rank. */
  readonly parSeconds: number;
  /** A good share of the fallen enemies to have fallen to each other; 0 where the mission is not about that. */
  readonly parInfighting: number;
}

export const MISSIONS: readonly Mission[] = [
  { id: '01-first-light', idea: 'Moving and shooting', parSeconds: 180, parInfighting: 0 },
  { id: '02-bad-air', idea: 'The gas grenade', parSeconds: 210, parInfighting: 0.6 },
  { id: '03-snowblind', idea: 'Noise and stealth', parSeconds: 240, parInfighting: 0 },
  { id: '04-old-iron', idea: 'Armor and wounds', parSeconds: 210, parInfighting: 0.4 },
  { id: '05-market-day', idea: 'The squad and perception', parSeconds: 240, parInfighting: 0.5 },
  { id: '06-clean-room', idea: 'Masks and called shots', parSeconds: 210, parInfighting: 0.5 },
  { id: '07-thunder-pass', idea: 'The flashbang and the F-1', parSeconds: 210, parInfighting: 0.25 },
  { id: '08-watering-hole', idea: 'The antelope', parSeconds: 210, parInfighting: 0.5 },
  { id: '09-the-nursery', idea: 'The broodmother', parSeconds: 240, parInfighting: 0.4 },
  { id: '10-last-harvest', idea: 'The reaper, the garrison and the gas', parSeconds: 300, parInfighting: 0.5 },
];
