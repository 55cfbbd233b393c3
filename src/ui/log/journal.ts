import { toTicks, ZONE_OF_PART } from '../../content/vocabulary.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { Frame } from '../../sim/frame/frame.ts';
import type { Strike } from '../diagram/Diagram.tsx';
import { perceptionTier, type Tier } from '../diagram/mappings.ts';
import { type Attack, AttackLog } from './attackLog.ts';
import { CombatLog } from './combatLog.ts';
import { type Said, type Speech, speechOf } from './dialogue.ts';
import { Falls } from './falls.ts';
import { attackLines, type Line, linesFor, WEIGHT } from './lines.ts';
import { doorLine, objectiveNews } from './missionLines.ts';

const MAX_MESSAGES = 3;
const MESSAGE_SECONDS = { least: 5, perCharacter: 0.08 };
/** A diagram that appears later than this after a hit does not pulse for it. */
const STRIKE_TICKS = toTicks(0.5);
const WAVE_BANNER_TICKS = toTicks(3);
const CHECKPOINT_NOTICE_TICKS = toTicks(3);
const UNLOGGED = new Set<GameEvent['type']>(['shot', 'struck', 'swing', 'spawn', 'throw', 'strike']);

export interface Message {
  /** Set on news of an objective. */
  readonly heading?: string;
  readonly tone: Line['tone'];
  readonly text: string;
  readonly until: number;
  /** From this tick on, it gives way to a newer one. */
  readonly readBy: number;
}

/** What the panels remember of a run's events. A Frame tells them the rest. */
export class Journal {
  log = new CombatLog();
  falls = new Falls();
  messages: readonly Message[] = [];
  /** The latest line of dialogue, which may be over. */
  speech: Speech | undefined;
  /** The wave that has just begun, for as long as its banner shows. */
  wave: Pick<Message, 'text' | 'until'> | null = null;
  /** The tick until which the player is told of a checkpoint. */
  checkpointUntil = 0;
  /** The latest hit on each unit, for as long as it is fresh. */
  strikes = new Map<string, Strike>();
  #attackLog = new AttackLog();

  get attacks(): readonly Attack[] {
    return this.#attackLog.attacks;
  }

  /** One that goes on apart from this. */
  copy(): Journal {
    const copy = Object.assign(new Journal(), this);
    copy.log = this.log.copy();
    copy.falls = this.falls.copy();
    copy.strikes = new Map(this.strikes);
    copy.#attackLog = this.#attackLog.copy();
    return copy;
  }

  /** Call after each tick, with its events. */
  notice(events: readonly GameEvent[], frame: Frame): void {
    let enemyTier: Tier | undefined;
    for (const event of events) {
      this.#noticeMission(event, frame);
      this.#attackLog.notice(event);

      const unit = 'unit' in event && !UNLOGGED.has(event.type) ? frame.unit(event.unit) : undefined;
      if (!unit?.seen) continue;
      enemyTier ??= perceptionTier(frame.detail(frame.steered)?.perception ?? 0);
      const tier = unit.side === 'squad' ? 'excellent' : enemyTier;
      for (const line of linesFor(event, unit, frame, tier)) this.log.add(line, event.tick);
      if (event.type === 'maul') this.#attackLog.add(event, unit, attackLines(event, tier));
      if (tier !== 'poor') this.#markStrike(event);
    }
    this.falls.notice(events, frame);
    this.#attackLog.expire(frame.tick);
    this.messages = this.messages.filter(({ until }) => until > frame.tick);
    if (this.wave && this.wave.until <= frame.tick) this.wave = null;
    for (const [id, { tick }] of this.strikes) if (frame.tick - tick > STRIKE_TICKS) this.strikes.delete(id);
  }

  /** A line of dialogue. After a seek, a replay tells again those that came before. */
  hear(said: Said, frame: Frame): void {
    this.speech = speechOf(said, frame);
    const { speaker } = this.speech;
    this.log.add({ text: said.text, speaker, tone: 'plain', weight: WEIGHT.grave, spoken: true }, said.tick);
  }

  #noticeMission(event: GameEvent, frame: Frame): void {
    const { tick } = event;
    switch (event.type) {
      case 'message':
        if (event.by === undefined) this.#announce({ text: event.text, tone: 'plain' }, tick);
        else this.hear({ ...event, by: event.by }, frame);
        break;
      case 'objective': {
        const news = objectiveNews(event, frame);
        if (news) this.#announce(news, tick);
        break;
      }
      case 'tile': {
        const line = doorLine(event);
        if (line) this.log.add(line, tick);
        break;
      }
      case 'wave':
        this.#announceWave(event.wave, tick);
        break;
      case 'checkpoint':
        if (frame.outcome === 'running') this.checkpointUntil = tick + CHECKPOINT_NOTICE_TICKS;
    }
  }

  #announce(news: Omit<Message, 'until' | 'readBy'>, tick: number): void {
    const { heading, text, tone } = news;
    const seconds = Math.max(MESSAGE_SECONDS.least, text.length * MESSAGE_SECONDS.perCharacter);
    const others = this.messages.filter((message) => message.text !== text && message.readBy > tick);
    const message = { ...news, until: tick + toTicks(seconds), readBy: tick + toTicks(seconds / 2) };
    this.messages = [...others, message].slice(-MAX_MESSAGES);
    const line = heading ? { text: `${heading}: ${text}`, weight: WEIGHT.squad } : { text, weight: WEIGHT.enemy };
    this.log.add({ ...line, tone, spoken: true }, tick);
  }

  #announceWave(wave: number, tick: number): void {
    this.wave = { text: `Wave ${wave}`, until: tick + WAVE_BANNER_TICKS };
    this.log.add({ text: this.wave.text, tone: 'plain', weight: WEIGHT.enemy, spoken: true }, tick);
  }

  #markStrike(event: GameEvent): void {
    const { tick } = event;
    if (event.type === 'hit' && event.location !== 'weapon')
      this.strikes.set(event.unit, { zone: event.location, tick });
    if (event.type === 'wound') this.strikes.set(event.unit, { zone: event.zone, tick });
    if (event.type === 'maul')
      for (const { part } of event.hits) this.strikes.set(event.unit, { zone: ZONE_OF_PART[part], tick });
  }
}
