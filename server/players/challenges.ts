/**
 * The life of a challenge or a rematch. Each change is a function of the table alone, so the process that owns the match
 * and a revision from outside it follow the same rules.
 */
import type { ChallengeState } from '../../client-sdk/protocol/index.ts';
import type { ChallengeTable, Membership, Occupant, StoredChallenge } from '../store/index.ts';

export type Departure = 'decline' | 'leave' | 'withdraw';

/** Every state that is not here is final. */
const NEXT: Partial<Record<ChallengeState, Partial<Record<'accept' | Departure, ChallengeState>>>> = {
  pending: { accept: 'accepted', decline: 'declined', leave: 'left', withdraw: 'withdrawn' },
  accepted: { decline: 'left', leave: 'left', withdraw: 'withdrawn' },
};

const VACANT = { player: null, ready: false, entropy: null, invited: undefined, exact: undefined } as const;

type Table = Pick<Membership, 'host' | 'challenges' | 'ending' | 'occupants'>;

export const isOpen = ({ state }: Pick<StoredChallenge, 'state'>): boolean => state in NEXT;

export function challengesAt(seats: readonly Occupant[]): StoredChallenge[] {
  return seats.flatMap(({ player, invited }) =>
    player && invited ? { kind: invited, to: player.id, state: 'pending' } : [],
  );
}

export function advance(
  challenges: Table['challenges'],
  player: string,
  move: 'accept' | Departure,
): Table['challenges'] {
  return challenges.map((each) =>
    each.to === player ? { ...each, state: NEXT[each.state]?.[move] ?? each.state } : each,
  );
}

/** A challenge that no player has ended goes the way of its table. */
export function stateOf(challenge: StoredChallenge, { status, ending, neverStarted }: ChallengeTable): ChallengeState {
  if (!isOpen(challenge)) return challenge.state;
  if (status !== 'open' && !neverStarted) return 'started';
  if (ending !== null) return 'withdrawn';
  return neverStarted ? 'expired' : challenge.state;
}

/** Whether it is a challenge for two people, with or without bots. */
export function isHeadToHead({ challenges, occupants }: Pick<Table, 'challenges' | 'occupants'>): boolean {
  return challenges.some(isOpen) && occupants.filter(({ bot }) => !bot).length <= 2;
}

function whyItIsOff({ kind, state }: StoredChallenge, name: string | undefined): string {
  if (state === 'declined') return `${name} declined the ${kind}.`;
  return state === 'left' ? `The ${kind} is off, as a player has left.` : `The ${kind} was withdrawn.`;
}

/**
 * A player goes from a table that has not started. A challenge for two gets an `ending`. Elsewhere the seat opens, and if
 * it was kept for its player, the others must say again that they are ready, as they had not agreed to a stranger.
 */
export function depart<T extends Table>(table: T, player: string, how: Departure): T {
  if (table.ending !== null) return table;
  const isLeaver = (seat: Occupant): boolean => seat.player?.id === player;
  const own = table.challenges.findIndex((each) => each.to === player && isOpen(each));
  const challenges = advance(table.challenges, player, how);
  const ended = challenges[own] ?? (player === table.host.id ? challenges.find(isOpen) : undefined);
  if (ended && isHeadToHead(table)) {
    return { ...table, challenges, ending: whyItIsOff(ended, table.occupants.find(isLeaver)?.player?.name) };
  }
  const occupants = table.occupants.map((seat) => {
    if (isLeaver(seat)) return { ...seat, ...VACANT };
    return own >= 0 && seat.player ? { ...seat, ready: false } : seat;
  });
  return { ...table, challenges, occupants };
}
