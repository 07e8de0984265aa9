import { type Client, ClientState, CloseCode, Room } from '@colyseus/core';
import {
  type ChatLine,
  type MatchInfo,
  MESSAGES,
  type Ping,
  type Player,
  Refused,
  type View,
} from '../../client-sdk/protocol/index.ts';
import { refusalFor } from '../context.ts';
import { asJson, parseJson } from '../guards/validate.ts';
import type { Caller } from '../matches/index.ts';
import { type Feed, PatchFeed, StateFeed } from './feeds.ts';
import { FramedStep, noticeFrame } from './frames.ts';
import { Requests, type RoomOptions } from './requests.ts';
import { HANDSHAKE } from './view-serializer.ts';

/** What a socket was reserved with. */
export interface Ticket {
  caller: Caller;
  patches: boolean;
}

interface Guest {
  client: Client;
  caller: Caller;
  requests: Requests;
  feed: Feed;
  /** The fingerprint of the armies that it has been sent. */
  lists?: string;
  release(): void;
}

/** A notice's frame for one reader; null if it is not for them. */
type NoticeFor = (reader: Guest) => Buffer | null;

/** Sends one socket its share of the news. */
export type Delivery = () => void;

/** The room's own clock is not used, and a null rate would start a fast timer. */
const IDLE_PATCH_RATE_MS = 3_600_000;
const ACKNOWLEDGE_WITHIN_MS = 10_000;
const PRESENCE_EVERY_MS = 500;

/** Armies are most of a match's info, so a socket is sent them only when they change. */
function infoNotice(info: MatchInfo): (reader: Guest) => Buffer {
  const { armies: _, ...update } = info;
  const frames: { info?: Buffer; update?: Buffer } = {};
  return (reader) => {
    const hasArmies = reader.lists === info.lists;
    reader.lists = info.lists;
    const notice = hasArmies ? ({ type: 'update', update } as const) : ({ type: 'info', info } as const);
    const frame = frames[notice.type] ?? noticeFrame(notice);
    frames[notice.type] = frame;
    return frame;
  };
}

/** Tells its sockets what a live match has committed, and passes their requests on. It holds nothing of its own. */
export abstract class MatchRoom extends Room {
  declare protected options: RoomOptions;
  protected readonly guests = new Map<Client, Guest>();
  /** By whether they carry patches. Each starts with its first socket. */
  readonly #feeds = new Map<boolean, Feed>();
  /** The view as of the last news that was collected, and the steps since. */
  #shown!: View;
  readonly #steps: FramedStep[] = [];
  readonly #notices: NoticeFor[] = [];
  #presenceTimer: NodeJS.Timeout | undefined;
  #unsubscribe: (() => void) | undefined;
  #closed = false;

  /** Called when there is news. It must lead to `collectNews`. */
  protected abstract announce(): void;
  protected abstract readonly watching: boolean;
  /** Counts the socket with the match, until the returned function is called. */
  protected abstract seat(player: Player | null): () => void;

  override onCreate(options: RoomOptions): void {
    const { match } = options;
    this.options = options;
    this.#shown = match.view;
    // Colyseus asks a room that has a state for each new socket's first frame, and the feeds do the rest.
    this.setSerializer({
      id: 'schema',
      handshake: () => HANDSHAKE,
      getFullState: (client) => (client && this.guests.get(client)?.feed.opening()) ?? Buffer.of(),
      reset: () => {},
      applyPatches: () => false,
    });
    this.state = {};
    this.patchRate = IDLE_PATCH_RATE_MS;
    this.onMessage('*', () => {});
    this.onMessage(MESSAGES.request, async (client, payload: unknown, reply) => {
      // A request that comes as JSON text is answered in it, and one that comes as an object with one.
      const isText = typeof payload === 'string';
      const inKind = (answer: object): unknown =>
        isText ? JSON.stringify(answer) : JSON.parse(JSON.stringify(answer));
      try {
        const guest = this.guests.get(client);
        if (!guest) throw new Refused('unavailable', 'This socket is closing');
        return inKind(await guest.requests.answer(() => parseJson(isText ? payload : asJson(payload))));
      } catch (error) {
        return reply.reject(inKind(refusalFor(error, options.context, match.id)));
      }
    });
    this.#unsubscribe = match.subscribe({
      step: (step, message) => {
        this.#steps.push(FramedStep.of(step, message));
        this.announce();
      },
      info: () => this.infoChanged(),
      chat: (line, mayHear) => this.#chat(line, mayHear),
      erased: (lines) => {
        const frame = noticeFrame({ type: 'erased', lines });
        this.#post(() => frame);
      },
      access: () => {
        for (const { client, caller } of [...this.guests.values()]) if (!this.#admits(caller)) this.#eject(client);
      },
      presence: () => this.#presenceChanged(),
      time: () => this.#post(() => this.#welcome()),
      closed: () => this.#close(),
    });
  }

  override async onJoin(client: Client, _options: unknown, { caller, patches }: Ticket): Promise<void> {
    const { context, match } = this.options;
    // Its reservation may be older than a revocation.
    if (!this.#admits(caller)) return this.#eject(client);
    const release = this.seat(caller.player);
    // Until a socket acknowledges its join, Colyseus queues what is sent to it, without end.
    const deadline = setTimeout(() => {
      if (client.state !== ClientState.JOINED) client.leave(CloseCode.WITH_ERROR);
    }, ACKNOWLEDGE_WITHIN_MS);
    context.metrics.sockets.inc({ room: this.roomName });
    const guest: Guest = {
      client,
      caller,
      requests: new Requests(this.options, caller, this.watching),
      feed: this.#feedOf(patches),
      release: () => {
        clearTimeout(deadline);
        context.metrics.sockets.dec({ room: this.roomName });
        release();
      },
    };
    this.guests.set(client, guest);
    if (!(await this.sendChat(client, caller)) || this.#closed) {
      client.leave(CloseCode.MAY_TRY_RECONNECT);
      return;
    }
    client.enqueueRaw(infoNotice(match.info(caller.player))(guest));
    client.enqueueRaw(noticeFrame({ type: 'presence', presence: match.presence }));
    client.enqueueRaw(this.#welcome());
  }

  override onLeave(client: Client): void {
    this.guests.get(client)?.release();
    this.guests.delete(client);
  }

  override onDispose(): void {
    this.#unsubscribe?.();
    clearTimeout(this.#presenceTimer);
  }

  showPing(ping: Ping): void {
    const frame = noticeFrame({ type: 'ping', ping });
    this.#post(() => frame);
  }

  /** Encodes what has happened since the last call, once for everyone. */
  protected collectNews(): Delivery[] {
    this.#shown = this.options.match.view;
    const frames = new Map<Feed, Buffer[]>();
    // A list that was replaced, and not emptied, would keep its steps in memory until a full collection.
    const [steps, notices] = [this.#steps.splice(0), this.#notices.splice(0)];
    for (const feed of this.#feeds.values()) frames.set(feed, feed.advance(steps, this.#shown));
    const closed = this.#closed;

    return Array.from(this.guests.values(), (guest) => {
      const { client, feed } = guest;
      // A socket that is still joining will get the whole view, with these steps in it.
      const due = (client.state === ClientState.JOINED && frames.get(feed)) || [];
      return () => {
        for (const frame of due) client.raw(frame);
        for (const noticeFor of notices) {
          const frame = noticeFor(guest);
          if (frame) client.enqueueRaw(frame);
        }
        if (closed) client.leave(CloseCode.MAY_TRY_RECONNECT);
      };
    });
  }

  protected infoChanged(): void {
    const { match } = this.options;
    let common: { host: string; noticeFor: NoticeFor } | undefined;
    this.#post((reader) => {
      if (!common) {
        const info = match.info(null);
        common = { host: info.host.id, noticeFor: infoNotice(info) };
      }
      const { player } = reader.caller;
      const special =
        player && (player.id === common.host || match.seatOf(player) !== null || match.restrictionOf(player));
      return (special ? infoNotice(match.info(player)) : common.noticeFor)(reader);
    });
  }

  /** Sends the lines that the caller may hear. False if they could not be read. */
  protected async sendChat(client: Client, caller: Caller): Promise<boolean> {
    const { context, match } = this.options;
    try {
      const { lines, erased } = await match.chat(caller.player);
      client.enqueueRaw(noticeFrame({ type: 'chat', lines }));
      if (erased.length > 0) client.enqueueRaw(noticeFrame({ type: 'erased', lines: erased }));
      return true;
    } catch (error) {
      refusalFor(error, context, match.id);
      return false;
    }
  }

  #feedOf(patches: boolean): Feed {
    const feed = this.#feeds.get(patches) ?? new (patches ? PatchFeed : StateFeed)(this.#shown);
    this.#feeds.set(patches, feed);
    return feed;
  }

  #welcome(): Buffer {
    return noticeFrame({ type: 'welcome', now: this.options.context.matches.now() });
  }

  #admits(caller: Caller): boolean {
    try {
      this.options.match.admit(caller);
      return true;
    } catch {
      return false;
    }
  }

  /** Nothing is read from it or sent to it from now, however long it takes to close. It hears why when it asks for another socket. */
  #eject(client: Client): void {
    this.onLeave(client);
    client.leave(CloseCode.MAY_TRY_RECONNECT);
  }

  #post(noticeFor: NoticeFor): void {
    this.#notices.push(noticeFor);
    this.announce();
  }

  #chat(line: ChatLine, mayHear: (player: Player | null) => boolean): void {
    const frame = noticeFrame({ type: 'chat', lines: [line] });
    this.#post(({ caller }) => (mayHear(caller.player) ? frame : null));
  }

  /** Gathered, or a thousand arrivals would each be told to a thousand sockets. */
  #presenceChanged(): void {
    this.#presenceTimer ??= setTimeout(() => {
      this.#presenceTimer = undefined;
      const frame = noticeFrame({ type: 'presence', presence: this.options.match.presence });
      this.#post(() => frame);
    }, PRESENCE_EVERY_MS);
  }

  /** The replies to the match's last commands go first. */
  #close(): void {
    setImmediate(() => {
      this.#closed = true;
      this.announce();
    });
  }
}
