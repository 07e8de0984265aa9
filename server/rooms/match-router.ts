import { setTimeout as sleep } from 'node:timers/promises';
import { type Presence, requestFromIPC, subscribeIPC } from '@colyseus/core';
import {
  type CurrentView,
  type Player,
  type Refusal,
  Refused,
  type Reservation,
  type SeatTaken,
  type SocketRequest,
  type TakeSeat,
} from '../../client-sdk/protocol/index.ts';
import { refusalFor, type ServerContext } from '../context.ts';
import type { Caller, LiveMatch } from '../matches/index.ts';
import { PATIENCE } from '../patience.ts';
import type { Follower, Position } from './followers.ts';
import type { Rooms, SocketChoice } from './rooms.ts';

type Call =
  | { type: 'seat'; id: string; player: Player; request: TakeSeat }
  | ({ type: 'connect'; id: string; caller: Caller } & SocketChoice)
  | { type: 'view'; id: string; caller: Caller }
  | { type: 'ask'; id: string; caller: Caller; address: string; request: SocketRequest }
  | ({ type: 'follow'; seq: number | null } & Follower)
  | ({ type: 'unfollow' } & Follower);

type Outcome = { answer: unknown } | { refusal: Refusal };

/** A match has come to wait for a player, or their challenge in it has changed. */
export interface PlayerNews {
  about: 'turn' | 'challenge';
  match: string;
}

/** The link to the other processes. */
export interface Peers {
  presence: Presence;
  readonly reachable: boolean;
}

/** An owner that is silent for this long may be dead. A call that waits for a step or a worker thread has longer. */
const ANSWER_WITHIN_MS = 1500;

const isSuggestion = (call: Call): boolean => call.type === 'ask' && call.request.type === 'suggest';

function patienceFor(call: Call): number {
  if (isSuggestion(call)) return PATIENCE.suggestion;
  return call.type === 'ask' || call.type === 'follow' ? PATIENCE.owner : ANSWER_WITHIN_MS;
}

const channelOf = (processId: string): string => `hellfire:${processId}`;
const newsChannelOf = (playerId: string): string => `hellfire:nudges:${playerId}`;
const moving = (): Refused => new Refused('unavailable', 'The match is moving to another process');

/** Takes a request to the process that holds its match. Postgres says which that is, never Redis. */
export class MatchRouter {
  readonly #context: ServerContext;
  readonly #rooms: Rooms;
  readonly #peers: Peers;

  constructor(context: ServerContext, rooms: Rooms, peers: Peers) {
    this.#context = context;
    this.#rooms = rooms;
    this.#peers = peers;
  }

  async listen(): Promise<void> {
    const channel = channelOf(this.#context.matches.processId);
    await subscribeIPC(this.#peers.presence, channel, (_method, [call]) => this.#answerPeer(call));
    const tellPlayer = (player: string, news: PlayerNews): void => {
      if (this.#peers.reachable) void this.#peers.presence.publish(newsChannelOf(player), news);
    };
    this.#context.matches.onTurn((player, match) => tellPlayer(player, { about: 'turn', match }));
    this.#context.matches.onChallenge((player, match) => tellPlayer(player, { about: 'challenge', match }));
  }

  /** Hears news for a player from any process. It misses what comes while Redis is down. */
  onPlayerNews(player: string, listener: (news: PlayerNews) => void): () => void {
    const { presence } = this.#peers;
    void presence.subscribe(newsChannelOf(player), listener);
    return () => void presence.unsubscribe(newsChannelOf(player), listener);
  }

  view(id: string, caller: Caller): Promise<CurrentView> {
    return this.#route({ type: 'view', id, caller }) as Promise<CurrentView>;
  }

  ask(id: string, caller: Caller, address: string, request: SocketRequest): Promise<object> {
    return this.#route({ type: 'ask', id, caller, address, request }) as Promise<object>;
  }

  follow(follower: Follower, seq: number | null): Promise<Position> {
    return this.#route({ type: 'follow', seq, ...follower }) as Promise<Position>;
  }

  /** If this fails, the follower soon lapses by itself. */
  async unfollow(follower: Follower): Promise<void> {
    await this.#route({ type: 'unfollow', ...follower }).catch(() => {});
  }

  takeSeat(id: string, player: Player, request: TakeSeat): Promise<SeatTaken> {
    return this.#route({ type: 'seat', id, player, request }) as Promise<SeatTaken>;
  }

  connect(id: string, caller: Caller, choice: SocketChoice = {}): Promise<Reservation> {
    return this.#route({ type: 'connect', id, caller, ...choice }) as Promise<Reservation>;
  }

  async #route(call: Call): Promise<unknown> {
    const { match, owner } = await this.#context.matches.open(call.id);
    if (match) return this.#answer(match, call);
    if (!this.#peers.reachable) throw moving();
    const asked = requestFromIPC<Outcome>(this.#peers.presence, channelOf(owner), call.type, [call], patienceFor(call));
    const answered = asked.catch(() => Promise.reject(moving()));
    // The wait for a suggestion can outlast its owner. It changes nothing, so the next owner is asked instead.
    if (isSuggestion(call) && (await this.#movesBefore(answered, call.id, owner))) return this.#route(call);
    const outcome = await answered;
    if ('refusal' in outcome) throw Refused.from(outcome.refusal);
    return outcome.answer;
  }

  async #movesBefore(answered: Promise<Outcome>, id: string, owner: string): Promise<boolean> {
    while (!(await Promise.race([answered, sleep(ANSWER_WITHIN_MS)]))) {
      if ((await this.#context.matches.open(id)).owner !== owner) return true;
    }
    return false;
  }

  async #answer(match: LiveMatch, call: Call): Promise<unknown> {
    switch (call.type) {
      case 'seat':
        return match.takeSeat(call.player, call.request);
      case 'connect':
        return this.#rooms.reserve(match, call.caller, call);
      case 'view':
        match.admit(call.caller);
        return { view: match.view };
      case 'ask':
        return this.#rooms.answer(match, call.caller, call.address, call.request);
      case 'follow':
        return this.#rooms.followersOf(match).follow(call, call.seq);
      case 'unfollow':
        return this.#rooms.followersOf(match).unfollow(call.stream);
    }
  }

  async #answerPeer(call: Call): Promise<Outcome> {
    try {
      const { match } = await this.#context.matches.open(call.id);
      if (!match) throw moving();
      return { answer: await this.#answer(match, call) };
    } catch (error) {
      return { refusal: error instanceof Refused ? error.refusal : refusalFor(error, this.#context, call.id) };
    }
  }
}
