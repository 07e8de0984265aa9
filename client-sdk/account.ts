import type { Http } from './http.ts';
import type {
  AccountRequest,
  Block,
  BlockLevel,
  Device,
  MatchSummary,
  Player,
  PushTarget,
  SignInCode,
} from './protocol/index.ts';

const ME = '/api/players/me';

/** A player's own affairs. A call that checks a password is tried once, so that a limit on guesses is heard at once. */
export class Account {
  readonly #http: Http;
  readonly #changed: (player: Player) => Player;

  /** Use `client.account`. */
  constructor(http: Http, changed: (player: Player) => Player) {
    this.#http = http;
    this.#changed = changed;
  }

  /** A match that has started keeps the old name. */
  rename(name: string): Promise<Player> {
    return this.#http.change<Player>('PUT', ME, { name }).then(this.#changed);
  }

  /** Claims a handle, or changes it or the password. A new password signs the other devices out. */
  claim(request: AccountRequest): Promise<Player> {
    return this.#http.withoutRetry<Player>('PUT', `${ME}/account`, request).then(this.#changed);
  }

  /** `link` opens the browser table signed in. A new one voids this device's last. */
  async signInLink(): Promise<SignInCode & { link: string }> {
    const made = await this.#http.post<SignInCode>(`${ME}/links`, {});
    return { ...made, link: `${this.#http.url}/#/sign-in/${made.code}` };
  }

  devices(): Promise<Device[]> {
    return this.#http.get(`${ME}/devices`);
  }

  /** Revokes a device's token, and closes its sockets. Left out, the device is this one. */
  async signOut(device?: Pick<Device, 'id'>): Promise<void> {
    const { id = '' } = device ?? (await this.devices()).find(({ current }) => current) ?? {};
    await this.#http.change('DELETE', `${ME}/devices/${encodeURIComponent(id)}`);
  }

  /** Up to 100 matches that need something of this player. Each one's `awaits` says what. */
  waiting(): Promise<MatchSummary[]> {
    return this.#http.get(`${ME}/waiting`);
  }

  blocks(): Promise<Block[]> {
    return this.#http.get(`${ME}/blocks`);
  }

  /** `player` is an id or a handle. Null lifts a mute or block. */
  block(player: string, level: BlockLevel | null): Promise<Block[]> {
    const path = `${ME}/blocks/${encodeURIComponent(player.replace(/^@/, ''))}`;
    return level ? this.#http.change('PUT', path, { level }) : this.#http.change('DELETE', path);
  }

  /** The `applicationServerKey` to subscribe with. */
  async pushKey(): Promise<string> {
    return (await this.#http.get<{ key: string }>('/api/push')).key;
  }

  /** Sends this device's pushes to a subscription; with null, stops them. */
  async push(subscription: PushTarget | null): Promise<void> {
    await this.#http.change(subscription ? 'PUT' : 'DELETE', `${ME}/push`, subscription ?? undefined);
  }

  /** All that the server holds about this player. */
  data(): Promise<object> {
    return this.#http.get(`${ME}/data`);
  }

  /** It cannot be undone. A player who has a password must give it. */
  async delete(password?: string): Promise<void> {
    await this.#http.withoutRetry('DELETE', ME, { password });
  }
}
