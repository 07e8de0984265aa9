import * as store from '../../store/index.ts';
import { shareLastingParts } from '../../work/index.ts';
import type { MatchesContext } from '../context.ts';
import { CommittedGame } from '../play/committed-game.ts';
import { isWhole } from '../reading/info.ts';

/** A match as the database has it. */
export interface Loaded {
  record: store.MatchRecord;
  grant: store.Grant;
  game: CommittedGame;
  /** The last step's; null before the first. */
  hash: string | null;
  retryKeys: Map<string, number>;
  snapshotSeq: number;
  lastLineId: number;
  activeAt: number;
  /** When a step last moved play on. `owedMs` has yet to be added. */
  playedAt: number;
  owedMs: number;
}

type Played = Pick<Loaded, 'game' | 'hash' | 'retryKeys' | 'snapshotSeq' | 'activeAt'>;

async function loadLobby(db: store.Database, { id, changedAt }: store.MatchRecord): Promise<Played> {
  const game = new CommittedGame(shareLastingParts(await store.firstView(db, id)));
  return { game, hash: null, retryKeys: new Map(), snapshotSeq: 0, activeAt: changedAt.getTime() };
}

async function loadGame(db: store.Database, { id, changedAt }: store.MatchRecord): Promise<Played> {
  const [snapshot, last, retryKeys] = await Promise.all([
    store.latestSnapshot(db, id),
    store.lastStep(db, id),
    store.retryKeys(db, id),
  ]);
  const steps = await store.stepsAfter(db, id, snapshot.seq);
  const activeAt = (last?.at ?? changedAt).getTime();
  return {
    game: new CommittedGame(shareLastingParts(snapshot), steps),
    hash: last?.hash ?? null,
    retryKeys,
    snapshotSeq: snapshot.seq,
    activeAt,
  };
}

export async function load({ db, time }: MatchesContext, claim: store.Claim): Promise<Loaded> {
  const { record } = claim;
  if (!isWhole(record)) throw new Error("The match's row has a value of the wrong shape");
  const [played, lastLineId] = await Promise.all([
    record.status === 'open' ? loadLobby(db, record) : loadGame(db, record),
    store.lastLineId(db, record.id),
  ]);
  // The clock may have been set back since.
  const activeAt = Math.min(played.activeAt, time.now());
  const { lull } = record.progress;
  const playedAt = Math.min(
    lull?.seq === played.game.view.seq ? lull.since : played.activeAt,
    time.now() - claim.owedMs,
  );
  return { ...claim, ...played, lastLineId, activeAt, playedAt };
}
