import {
  CHAT_CHANNELS,
  type ChatChannel,
  type ChatLine,
  type Player,
  Refused,
} from '../../../client-sdk/protocol/index.ts';
import { accountChanging, confirmPlayers } from '../../players/index.ts';
import {
  blockersOf,
  blocksOf,
  type Database,
  latestLines,
  type MatchRecord,
  type StoredLine,
  saveLine,
} from '../../store/index.ts';
import { OwnershipLost, type StoredMatch } from '../live/stored-match.ts';
import { seatOf } from '../lobby/lobby.ts';
import { restrictionOf } from './access.ts';

const LINES_PER_CHANNEL = 300;

/** A team's line is for those on the team as it is said, so that changing sides in the lobby reveals nothing. */
function lineFrom(record: MatchRecord, from: Player, channel: ChatChannel, text: string): Omit<StoredLine, 'id'> {
  const seat = seatOf(record.seats, from);
  if (seat === null && channel !== 'spectators') {
    throw new Refused('not-seated', "Without a seat, you can speak only in the spectators' chat.");
  }
  const restriction = restrictionOf(record, from);
  if (restriction && restriction !== 'unseated') throw new Refused('forbidden', 'The host has silenced you.');
  if (seat !== null && channel === 'spectators') {
    throw new Refused('forbidden', "Players cannot speak in the spectators' chat.");
  }
  const team = record.seats.filter(({ side }) => seat !== null && side === record.seats[seat]?.side);
  const audience = channel === 'team' ? team.flatMap(({ player }) => (player ? [player.id] : [])) : null;
  return { channel, from, seat, text, at: new Date().toISOString(), audience };
}

function mayHear(record: MatchRecord, line: StoredLine, player: Player | null): boolean {
  if (line.audience) return player !== null && line.audience.includes(player.id);
  return line.channel === 'all' || record.status === 'finished' || seatOf(record.seats, player) === null;
}

const spoken = ({ audience: _, ...line }: StoredLine): ChatLine => line;

export async function say(match: StoredMatch, from: Player, channel: ChatChannel, text: string): Promise<void> {
  const { context, audience, state, record } = match;
  const line = { id: state.lastLineId + 1, ...lineFrom(record, from, channel, text) };
  const blockers = new Set(await blockersOf(context.db, from.id));
  if (!(await saveLine(context.db, state.grant, line))) throw new OwnershipLost();
  state.lastLineId = line.id;
  if (!(await confirmPlayers(context.db, [from.id]))) throw accountChanging();
  const hears = (player: Player | null): boolean =>
    !(player && blockers.has(player.id)) && mayHear(record, line, player);
  audience.tell((listener) => listener.chat?.(spoken(line), hears));
}

/** Each channel has its own allowance, so that a crowd cannot push the players' lines out. */
export async function chatHistory(db: Database, record: MatchRecord, player: Player | null): Promise<ChatLine[]> {
  const channels = await Promise.all(
    CHAT_CHANNELS.map((channel) => latestLines(db, record.id, channel, LINES_PER_CHANNEL)),
  );
  const muted = new Set((player ? await blocksOf(db, player.id) : []).map((block) => block.player.id));
  return channels
    .flat()
    .filter((line) => !muted.has(line.from.id) && mayHear(record, line, player))
    .sort((a, b) => a.id - b.id)
    .map(spoken);
}
