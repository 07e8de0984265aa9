import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

export const DICE_SCHEME = 'hmac-sha256-ctr-v1';

/** The face, from 1, of a match's die number `index`, from 0. */
export type Dice = (index: number, sides: number) => number;

/** A secret that takes over from die number `from`, because the match was restored from a backup. */
export interface Renewal {
  from: number;
  secret: string;
}

const WORDS_PER_BLOCK = 8;

export function commitmentOf(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)));
}

/**
 * The key is HMAC(secret, the seats' entropy joined by commas). Die n is big-endian word n mod 8 of
 * HMAC(key, "⌊n/8⌋:0"). A word that would bias the die is replaced by the same word of "⌊n/8⌋:1", and so on.
 */
function diceFrom(secret: string, entropy: readonly string[]): Dice {
  const keyed = hmac.create(sha256, hmac(sha256, hexToBytes(secret), utf8ToBytes(entropy.join(','))));
  // Making these afresh for each block would cost twice as much as its hash.
  const [hash, encoder, digest] = [keyed.clone(), new TextEncoder(), new Uint8Array(sha256.outputLen)];
  const words = new DataView(digest.buffer);
  let hashed = { block: -1, attempt: 0 };
  function wordOf(index: number, attempt: number): number {
    const block = Math.floor(index / WORDS_PER_BLOCK);
    if (hashed.block !== block || hashed.attempt !== attempt) {
      keyed
        ._cloneInto(hash)
        .update(encoder.encode(`${block}:${attempt}`))
        .digestInto(digest);
      hashed = { block, attempt };
    }
    return words.getUint32((index % WORDS_PER_BLOCK) * 4);
  }

  return (index, sides) => {
    const fair = 2 ** 32 - (2 ** 32 % sides);
    let word = wordOf(index, 0);
    for (let attempt = 1; word >= fair; attempt++) word = wordOf(index, attempt);
    return (word % sides) + 1;
  };
}

/** A match's dice. Each comes from the last secret to have taken over before it. */
export function committedDice(secret: string, entropy: readonly string[], renewals: readonly Renewal[] = []): Dice {
  return renewals.reduce(
    (earlier, renewal): Dice => {
      const later = diceFrom(renewal.secret, entropy);
      return (index, sides) => (index < renewal.from ? earlier : later)(index, sides);
    },
    diceFrom(secret, entropy),
  );
}
