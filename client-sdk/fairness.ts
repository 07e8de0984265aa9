import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { commitmentOf, type DiceRecord, Refused, type SeatId } from './protocol/index.ts';

/** From `crypto.getRandomValues`, which browsers offer over plain HTTP too. */
export function randomHex(bytes: number): string {
  return bytesToHex(randomBytes(bytes));
}

export function opensCommitment({ secret, commitment }: Pick<DiceRecord, 'secret' | 'commitment'>): boolean {
  return typeof secret === 'string' && /^[0-9a-f]{64}$/.test(secret) && commitmentOf(secret) === commitment;
}

/** What one client has seen of a match's dice, to hold the server to at the end. */
export class DiceChecker {
  /** This client's share of the dice. It cannot be drawn before the commitment has been seen. */
  readonly entropy = randomHex(16);
  /** The share that the server says this player's seat has; null if another tab may since have given it another. */
  expected: string | null = this.entropy;
  readonly #commitment: string;
  #shares: readonly string[] = [];

  constructor(dice: DiceRecord) {
    this.#commitment = dice.commitment;
    this.see(dice);
  }

  see(dice: DiceRecord): void {
    if (this.#shares.length === 0) this.#shares = dice.entropy;
  }

  /** Throws `unfair-dice` unless the published record is the one that was promised. */
  check(dice: DiceRecord, seat: SeatId | null): void {
    // A match abandoned in its lobby has no shares, and has rolled nothing.
    const rolled = this.#shares.length > 0;
    if (!opensCommitment({ ...dice, commitment: this.#commitment })) {
      throw new Refused('unfair-dice', 'The published secret is not the one that the server committed to');
    }
    if (dice.entropy.join() !== this.#shares.join()) {
      throw new Refused('unfair-dice', "The seats' shares of the dice changed during the match");
    }
    if (rolled && seat !== null && this.expected !== null && dice.entropy[seat] !== this.expected) {
      throw new Refused('unfair-dice', "This seat's share of the dice was left out");
    }
  }
}
