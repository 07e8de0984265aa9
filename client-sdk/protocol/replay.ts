import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { DiceRecord } from './matches.ts';
import type { Step } from './steps.ts';
import type { View } from './view.ts';

export const REPLAY_FORMAT = 1;

/** What the chain of hashes starts from. */
export interface ReplayHead {
  id: string;
  dice: DiceRecord;
  /** The view at seq 0. */
  first: View;
}

export interface ReplayFile extends ReplayHead {
  type: 'hellfire-replay';
  format: number;
  /** The newest rules version among its steps. */
  rules: number;
  steps: readonly Step[];
  finalHash: string;
}

/** Text to its SHA-256 in hex. The server passes Node's own, which is faster. */
export type Hasher = (text: string) => string;

const portable: Hasher = (text) => bytesToHex(sha256(utf8ToBytes(text)));

/** Hashes are over `JSON.stringify`, so whatever stores a view or step must keep the order of its keys. */
export function firstHash({ id, dice, first }: ReplayHead, hash: Hasher = portable): string {
  return hash(JSON.stringify([id, dice.scheme, dice.commitment, dice.entropy, first]));
}

export function nextHash(previous: string, stepJson: string, hash: Hasher = portable): string {
  return hash(previous + stepJson);
}
