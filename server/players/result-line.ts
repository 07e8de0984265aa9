import { DELETED_PLAYER, type Result, type SideId, seatNames } from '../../client-sdk/protocol/index.ts';
import { listed } from '../rules/index.ts';
import type { ListedMatch } from '../store/index.ts';

/** Says who did what, by the names that the seats have now. */
function sentenceFor({ seats, progress: { out = {} } }: ListedMatch, { winners, drawn }: Result): string {
  const names = seatNames(seats);
  const on = (sides: readonly SideId[]): string =>
    listed(names.filter((_, seat) => !out[seat] && sides.some((side) => side === seats[seat]?.side)));
  const departures = names.flatMap((name, seat) => (out[seat] ? `${name} ${out[seat]}.` : []));
  const verdict = drawn.length > 0 ? `A draw for ${on(drawn)}.` : `Victory for ${on(winners) || 'the enemy'}.`;
  return [...departures, verdict].join(' ');
}

/**
 * A result as listings and pushes give it. The referee's own sentence is part of the replay and cannot be changed, so
 * it is passed over if it may name a player who has since been deleted, or credit one who had left.
 */
export function shownResult(match: ListedMatch): Result | null {
  const { seats } = match;
  const { result, out = {} } = match.progress;
  if (!result) return null;
  const deleted = seats.filter(({ player }) => player?.id === DELETED_PLAYER.id);
  if (result.reason === 'abandoned') {
    const decliner = deleted.find(({ invited }) => result.summary.endsWith(` declined the ${invited}.`));
    return decliner ? { ...result, summary: `${DELETED_PLAYER.name} declined the ${decliner.invited}.` } : result;
  }
  const leaders = [...result.winners, ...result.drawn];
  const creditsLeaver = seats.some(({ side }, seat) => out[seat] && leaders.includes(side));
  return deleted.length > 0 || creditsLeaver ? { ...result, summary: sentenceFor(match, result) } : result;
}
