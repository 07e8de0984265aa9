import { Http, matchPath } from '../client-sdk/http.ts';
import type { Client, Match } from '../client-sdk/index.ts';
import { sqlAt } from '../test/support/postgres.ts';
import type { Recording } from './recording.ts';
import type { Hellfire } from './servers.ts';
import { leave, makeMany, twoPlayers, whenAt } from './table.ts';

const PATIENCE_MS = 30_000;

/** Clocks run as in a real game, but none runs out while other matches are being set up. */
const CLOCK = { type: 'live', reactionSeconds: 3600 } as const;

export type Venue = Pick<Hellfire, 'url' | 'databaseUrl'>;

/** Milliseconds from sending an order. */
export interface Latency {
  reply: number;
  opponent: number;
}

/** A recorded game of two players, played again on the server. */
export class Rerun {
  readonly id: string;
  readonly players: readonly Client[];
  readonly #seats: readonly Match[];
  readonly #recording: Recording;
  #played = 0;

  private constructor(id: string, players: readonly Client[], seats: readonly Match[], recording: Recording) {
    this.id = id;
    this.players = players;
    this.#seats = seats;
    this.#recording = recording;
  }

  /**
   * The orders are legal only with the recorded dice, and the server takes no seed. So, as the database's owner,
   * this replaces each secret before anyone has seen the match, and the players then bring the recorded shares.
   */
  static async start(server: Venue, recordings: readonly Recording[]): Promise<Rerun[]> {
    const players = await twoPlayers(server.url);
    const lobbies = await makeMany(recordings.length, async (index) => {
      const recording = recordings[index]!;
      const { id } = await players[0]!.createMatch({ mission: recording.setup.mission, clock: CLOCK });
      return { id, recording };
    });
    await sqlAt(
      server.databaseUrl,
      'update matches set secret = new.secret from unnest($1::text[], $2::text[]) as new (id, secret) where matches.id = new.id',
      [lobbies.map(({ id }) => id), recordings.map(({ secret }) => secret)],
    );
    return makeMany(lobbies.length, async (index) => {
      const { id, recording } = lobbies[index]!;
      for (const [seat, { url, token }] of players.entries()) {
        await new Http(url, token, PATIENCE_MS).post(matchPath(id, '/seat'), {
          seat,
          entropy: recording.entropy[seat],
        });
      }
      return new Rerun(id, players, await Promise.all(players.map((player) => player.join(id))), recording);
    });
  }

  get ordersLeft(): number {
    return this.#recording.orders.length - this.#played;
  }

  get seq(): number {
    return this.#seats[0]!.view.seq;
  }

  /** Sends the next order, and waits until both players have its step. */
  async next(): Promise<Latency> {
    const { seat, decision, order } = this.#recording.orders[this.#played++]!.input;
    const began = performance.now();
    const since = (): number => performance.now() - began;
    const [opponent, reply] = await Promise.all([
      whenAt(this.#seats[1 - seat]!, this.seq + 1).then(since),
      this.#seats[seat]!.act({ id: decision }, order).then(since),
    ]);
    return { reply, opponent };
  }

  async play(orders: number): Promise<void> {
    for (let left = orders; left > 0; left--) await this.next();
  }

  /** Plays to the end. The SDK then checks the dice. */
  async finish(): Promise<void> {
    await this.play(this.ordersLeft);
    await Promise.all(this.#seats.map((seat) => seat.finished));
    this.leave();
  }

  async concede(): Promise<void> {
    await this.#seats[0]!.concede();
    this.leave();
  }

  leave(): void {
    leave(this.#seats);
  }
}
