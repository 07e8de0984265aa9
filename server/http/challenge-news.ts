import { LRUCache } from 'lru-cache';
import type { Challenge, ChallengeState, Player } from '../../client-sdk/protocol/index.ts';
import type { Matches } from '../matches/index.ts';
import { isOpen } from '../players/index.ts';

/** What one stream has yet to say of the challenges to and from its player. */
export class ChallengeNews {
  readonly #matches: Matches;
  readonly #player: Player;
  readonly #told = new LRUCache<string, ChallengeState>({ max: 5000 });
  /** These are read by id, as a table that closes, or that the player leaves, is no longer among their open ones. */
  #followed: string[] = [];
  readonly #changed = new Set<string>();

  constructor(matches: Matches, player: Player) {
    this.#matches = matches;
    this.#player = player;
  }

  get due(): boolean {
    return this.#changed.size > 0;
  }

  note(match: string): void {
    this.#changed.add(match);
  }

  async read(): Promise<Challenge[]> {
    this.#followed = [...new Set([...this.#followed, ...this.#changed])];
    this.#changed.clear();
    const all = await this.#matches.challenges(this.#player, this.#followed);
    this.#followed = all.filter(isOpen).map(({ match }) => match);
    const keyOf = ({ match, to }: Challenge): string => `${match} ${to}`;
    const news = all.filter((challenge) => this.#told.get(keyOf(challenge)) !== challenge.state);
    for (const challenge of news) this.#told.set(keyOf(challenge), challenge.state);
    return news;
  }
}
