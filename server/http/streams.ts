import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type Player, Refused } from '../../client-sdk/protocol/index.ts';
import { refusalFor, type ServerContext } from '../context.ts';
import type { Caller } from '../matches/index.ts';
import type { MatchRouter } from '../rooms/match-router.ts';
import { ChallengeNews } from './challenge-news.ts';
import type { Streamer } from './event-stream.ts';

/** Streams written in one turn of the event loop, so that a crowd of them does not hold up an order. */
const SLICE = 50;
/** How often a player's stream looks for what it was not told of, such as a table that has filled. */
const LOOK_EVERY_MS = 5000;

/** Refuses once the reader's token no longer holds. */
type Confirm = () => Promise<unknown> | null;

function aheadOfMatch(measured: number, limit: number): Refused {
  const message = `You resumed after step ${measured}, but the match is at step ${limit}, as it may be after a restore from a backup. Read it again from the start.`;
  return new Refused('ahead-of-match', message, { measured, limit });
}

/** A match's steps and a player's turns and challenges, from any process. Steps are read from the database, so none can be missed. */
export class Streams {
  readonly #context: ServerContext;
  readonly #router: MatchRouter;
  /** Readers who keep up ask for the same steps together. */
  readonly #pages = new LRUCache<string, Promise<string[]>>({ max: 200, ttl: 1000, ttlAutopurge: true });
  readonly #playersStreams = new Map<string, number>();
  #places = 0;
  #slice: Promise<unknown> = Promise.resolve();

  constructor(context: ServerContext, router: MatchRouter) {
    this.#context = context;
    this.#router = router;
  }

  async ofMatch(id: string, caller: Caller, after: number, confirm: Confirm): Promise<Streamer> {
    const follower = { id, caller, stream: randomUUID() };
    let progress = await this.#router.follow(follower, null);
    let sent = after;
    return async (stream) => {
      if (!progress.over || sent !== progress.seq) {
        await stream.run(async () => {
          await confirm();
          // A step can be read a moment before its owner counts it, so the database has the last word.
          if (sent > progress.seq && (await this.#context.matches.admittedSteps(id, sent - 1)).length === 0) {
            // An EventSource comes back with this id, and so starts again.
            await stream.send(
              'refusal',
              JSON.stringify(refusalFor(aheadOfMatch(sent, progress.seq), this.#context)),
              0,
            );
            return false;
          }
          progress = await this.#router.follow(follower, sent);
          const steps = sent < progress.seq ? await this.#stepsAfter(id, sent) : [];
          if (steps.length > 0) await this.#turn();
          for (const json of steps) await stream.send('step', json, ++sent);
          return !progress.over || sent !== progress.seq;
        });
      }
      await this.#router.unfollow(follower);
    };
  }

  ofPlayer(player: Player, confirm: Confirm): Streamer {
    const limit = this.#context.settings.SOCKETS_PER_PLAYER;
    if ((this.#playersStreams.get(player.id) ?? 0) >= limit) {
      throw new Refused('rate-limited', `You have ${limit} streams open, which is the limit`, { limit });
    }
    return async (stream) => {
      const wakeUps = new EventEmitter();
      const newTurns = new Set<string>();
      /** By match, what it was last said to need. */
      let told = new Map<string, string>();
      const challenges = new ChallengeNews(this.#context.matches, player);
      const stopListening = this.#router.onPlayerNews(player.id, ({ about, match }) => {
        if (about === 'turn') newTurns.add(match);
        else challenges.note(match);
        wakeUps.emit('turn');
      });
      this.#count(player, 1);
      await stream.run(async () => {
        for (const match of newTurns) told.delete(match);
        newTurns.clear();
        await confirm();
        const waiting = await this.#context.matches.waiting(player);
        for (const match of waiting) {
          if (told.get(match.id) !== String(match.awaits)) await stream.send('waiting', JSON.stringify(match));
        }
        told = new Map(waiting.map(({ id, awaits }) => [id, String(awaits)]));
        for (const challenge of await challenges.read()) await stream.send('challenge', JSON.stringify(challenge));
        const later = setTimeout(() => wakeUps.emit('turn'), LOOK_EVERY_MS);
        if (newTurns.size === 0 && !challenges.due)
          await once(wakeUps, 'turn', { signal: stream.signal }).catch(() => {});
        clearTimeout(later);
        return true;
      });
      this.#count(player, -1);
      stopListening();
    };
  }

  #count({ id }: Player, change: 1 | -1): void {
    const count = (this.#playersStreams.get(id) ?? 0) + change;
    if (count > 0) this.#playersStreams.set(id, count);
    else this.#playersStreams.delete(id);
  }

  #stepsAfter(id: string, after: number): Promise<string[]> {
    const key = `${id} ${after}`;
    const known = this.#pages.get(key);
    if (known) return known;
    const page = this.#context.matches.admittedSteps(id, after);
    this.#pages.set(key, page);
    return page;
  }

  #turn(): Promise<unknown> {
    if (this.#places++ % SLICE === 0) this.#slice = this.#slice.then(() => nextTurn());
    return this.#slice;
  }
}
