// Plays a mission by hand, a step at a time.
import { Game } from '../../src/sim/game.ts';

const EVERYWHERE = { left: 0, top: 0, right: 200, bottom: 200 };

/** With `from`, the leader starts there, alone. */
export function play(level, seed, from) {
  const [leader, ...rest] = level.entities;
  const { squad } = new Game(level, seed).frame;
  const entities = from ? [{ ...leader, at: from }, ...rest.filter(({ id }) => !squad.includes(id))] : level.entities;
  const game = new Game({ ...level, entities }, seed);
  const { frame } = game;
  const hold = (controls, seconds) => {
    game.control(controls);
    for (let tick = 0; tick < seconds * 60; tick++) game.step();
  };
  const walkTo = ([x, y]) => {
    for (let tick = 0; tick < 1800 && frame.outcome === 'running'; tick++) {
      const me = frame.unit('you');
      const distance = Math.hypot(x - me.x, y - me.y);
      if (distance < 0.15) break;
      hold({ move: [(x - me.x) / distance, (y - me.y) / distance] }, 1 / 60);
    }
    game.control({ move: [0, 0] });
  };
  const tap = (button, aim) => {
    hold({ aim }, 0.3);
    hold({ [button]: true }, 0.1);
    game.control({ [button]: false });
  };
  const enemies = () => frame.unitsIn(EVERYWHERE).filter(({ side }) => side === 'enemy');
  const detail = () => frame.detail('you');
  const isUnhurt = () => detail().hp === detail().maxHp;
  return { frame, hold, walkTo, tap, enemies, detail, isUnhurt, state: () => game.state() };
}
