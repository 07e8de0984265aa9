/** Seats that are kept for players who have yet to accept: challenges and rematches. */
import { type Challenge, type Player, Refused } from '../../../client-sdk/protocol/index.ts';
import { confirmPlayers, endChallenges, requireAccount, stateOf } from '../../players/index.ts';
import {
  blocksAmong,
  challengeTables,
  type Database,
  type LobbySeat,
  type MatchRecord,
  nextChallengeNumber,
  playerOf,
} from '../../store/index.ts';
import type { MatchesContext } from '../context.ts';

/** A seat for the player that a request names. */
export async function keptFor(
  db: Database,
  host: Player | null,
  who: string,
): Promise<Pick<LobbySeat, 'player' | 'invited'>> {
  const account = await requireAccount(db, who);
  if (account.banned) throw new Refused('forbidden', `${account.name} cannot be invited.`);
  return { player: playerOf(account), invited: account.id === host?.id ? undefined : 'challenge' };
}

export async function readChallenges(db: Database, { id }: Player, also: readonly string[] = []): Promise<Challenge[]> {
  const all = (await challengeTables(db, id, also)).flatMap((table) =>
    table.challenges.map((each) => ({ match: table.id, from: table.host.id, ...each, state: stateOf(each, table) })),
  );
  return all.filter(({ from, to }) => from === id || to === id);
}

const inviteesOf = ({ challenges }: MatchRecord): string[] => challenges.map(({ to }) => to);

/**
 * Refuses a new match's invitations across a block, or to one who has yet to answer the host's last challenge.
 * Returns the number to store a challenge under, which is taken if another has been made since this looked.
 */
export async function requireWelcome(
  db: Database,
  record: MatchRecord,
): Promise<{ challenger: string; challengeNumber: number } | undefined> {
  const { id, host, challenges, seats } = record;
  const [block] = await blocksAmong(db, host.id, inviteesOf(record));
  const nameOf = (player: string): string | undefined => seats.find((seat) => seat.player?.id === player)?.player?.name;
  if (block?.player === host.id) {
    throw new Refused('forbidden', `You have blocked ${nameOf(block.other)}. Unblock them to invite them.`);
  }
  if (block) throw new Refused('forbidden', 'That player is not taking invitations from you.');
  if (!challenges.some(({ kind }) => kind === 'challenge')) return undefined;
  const challengeNumber = await nextChallengeNumber(db, host.id);
  const unanswered = (await readChallenges(db, host)).find(
    ({ match, to, state }) => match !== id && state === 'pending' && inviteesOf(record).includes(to),
  );
  if (unanswered) throw new Refused('forbidden', `${nameOf(unanswered.to)} has yet to answer your last invitation.`);
  return { challenger: host.id, challengeNumber };
}

/** Applies any deletion, ban or block that came while a match was being made, and so could not find it. False if one did. */
export async function confirmTable(db: Database, record: MatchRecord): Promise<boolean> {
  const blocks = await blocksAmong(db, record.host.id, inviteesOf(record));
  for (const { player, other } of blocks) await endChallenges(db, player, other);
  const players = [record.host.id, ...record.seats.flatMap(({ player }) => player?.id ?? [])];
  return (await confirmPlayers(db, players)) && blocks.length === 0;
}

/** Has the streams of the host and the invited players look at a match's challenges. */
export function announceChallenges({ challengeListeners }: MatchesContext, record: MatchRecord): void {
  if (record.challenges.length === 0) return;
  for (const player of [record.host.id, ...inviteesOf(record)]) {
    for (const listener of challengeListeners) listener(player, record.id);
  }
}
