import { opensCommitment } from './fairness.ts';
import {
  applyPatch,
  committedDice,
  DICE_SCHEME,
  firstHash,
  nextHash,
  Refused,
  type ReplayFile,
  type Step,
  type View,
} from './protocol/index.ts';
import { invalidReplay, readReplayFile } from './replay-file.ts';

/** A seek starts from the nearest kept view, so it never applies more patches than this. */
const KEEP_EVERY = 32;
const MOST_SIDES = 2 ** 16;

export interface Verified {
  steps: number;
  dice: number;
  finalHash: string;
}

/** Reads a replay file's bytes, its text or its parsed JSON. Throws `invalid-replay`. */
export function readReplay(source: string | object): Replay {
  return new Replay(readReplayFile(source));
}

/** A finished match. It plays without the rules. */
export class Replay {
  readonly file: ReplayFile;
  readonly #kept: View[];

  /** Use `readReplay`. */
  constructor(file: ReplayFile) {
    this.file = file;
    this.#kept = [file.first];
    let view = file.first;
    for (const { seq, patch } of file.steps) {
      view = applyPatch(view, patch);
      if (seq % KEEP_EVERY === 0) this.#kept.push(view);
    }
  }

  /** Step `seq` is `steps[seq - 1]`. */
  get steps(): readonly Step[] {
    return this.file.steps;
  }

  get lastSeq(): number {
    return this.steps.length;
  }

  viewAt(seq: number): View {
    const kept = Number.isInteger(seq) && seq <= this.lastSeq && this.#kept[Math.floor(seq / KEEP_EVERY)];
    if (!kept) throw new Refused('not-found', `The replay has no step ${seq}; it runs from 0 to ${this.lastSeq}`);
    return this.steps.slice(seq - (seq % KEEP_EVERY), seq).reduce((view, step) => applyPatch(view, step.patch), kept);
  }

  /**
   * Checks every die against the secret, and the chain of hashes. That shows the file to be consistent;
   * with the final hash that a player was given as `expect`, it shows the file to be that player's match.
   */
  verify({ expect }: { expect?: string | null } = {}): Verified {
    const dice = this.#checkDice();
    const finalHash = this.steps.reduce((hash, step) => nextHash(hash, JSON.stringify(step)), firstHash(this.file));
    if (finalHash !== this.file.finalHash) {
      throw invalidReplay("The steps do not lead to the file's final hash: something in it has been changed");
    }
    if (this.file.rules !== this.steps.reduce((newest, { rules }) => Math.max(newest, rules), 0)) {
      throw invalidReplay("The file's rules version is not that of its steps");
    }
    if (typeof expect === 'string' && expect.toLowerCase() !== finalHash) {
      throw invalidReplay(`The final hash is ${finalHash}, not the expected ${expect}: this is a different match`);
    }
    return { steps: this.lastSeq, dice, finalHash };
  }

  /** Each new secret must be the one that a step committed to, and take over at that step. */
  #checkRenewals(): void {
    const unclaimed = [...(this.file.dice.renewals ?? [])];
    for (const { seq, input } of this.steps) {
      if (input.type !== 'fresh-dice') continue;
      const { from, secret = null } = unclaimed.shift() ?? {};
      if (from !== this.viewAt(seq - 1).rolled || !opensCommitment({ secret, commitment: input.commitment })) {
        throw invalidReplay(`Step ${seq} commits to fresh dice, and the file does not have their secret`);
      }
    }
    if (unclaimed.length > 0) throw invalidReplay('The file has a secret that no step commits to');
  }

  #checkDice(): number {
    const { scheme, secret, entropy, renewals = [] } = this.file.dice;
    if (scheme !== DICE_SCHEME) throw invalidReplay(`The dice scheme "${scheme}" is unknown to this version`);
    if (!secret || !opensCommitment(this.file.dice)) throw invalidReplay('The secret does not match the commitment');
    this.#checkRenewals();
    const fair = committedDice(secret, entropy, renewals);
    let drawn = 0;
    let counted = 0;
    for (const { seq, events, patch } of this.steps) {
      for (const event of events) {
        if (event.type !== 'roll') continue;
        const { dice, sides = 6 } = event;
        if (!Array.isArray(dice) || !Number.isInteger(sides) || sides < 1 || sides > MOST_SIDES) {
          throw invalidReplay(`Step ${seq} has a malformed roll`);
        }
        const due = dice.map(() => fair(drawn++, sides));
        if (due.some((face, place) => face !== dice[place])) {
          throw invalidReplay(`Step ${seq} shows the dice ${JSON.stringify(dice)}, but the secret gives [${due}]`);
        }
      }
      counted = patch.rolled ?? counted;
      if (counted !== drawn) throw invalidReplay(`Step ${seq} miscounts the dice: ${drawn} have been shown so far`);
    }
    return drawn;
  }
}
