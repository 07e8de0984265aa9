import {
  type Command,
  type CommandReply,
  type Player,
  Refused,
  type SeatId,
  type SeatTaken,
  type TakeSeat,
} from '../../client-sdk/protocol/index.ts';
import type { LobbySeat, MatchRecord } from '../store/index.ts';
import { lineFrom } from './chat.ts';
import type { Context } from './context.ts';
import { foundRematch, type Mustered, withSeats } from './founding.ts';
import { admit, isMember, maySit } from './info.ts';
import type { Ledger } from './ledger.ts';
import { allReady, needsConfirming, seatOf, setBot, setReady, sit, vacate } from './lobby.ts';

type CommandOf<T extends Command['type']> = Extract<Command, { type: T }>;

function requireSeat(record: MatchRecord, player: Player): SeatId {
  const seat = seatOf(record.seats, player);
  if (seat === null) throw new Refused('not-seated', 'You have no seat in this match.');
  return seat;
}

function requireLobby({ status }: MatchRecord): void {
  if (status === 'live') throw new Refused('already-started', 'The match has already started.');
  if (status === 'finished') throw new Refused('match-over', 'The match is over.');
}

/** The player's seat in a match that is under way. */
function requirePlaying(record: MatchRecord, player: Player): SeatId {
  const seat = requireSeat(record, player);
  if (record.status === 'open') throw new Refused('not-started', 'The match has not started.');
  if (record.status === 'finished') throw new Refused('match-over', 'The match is over.');
  return seat;
}

async function changeLobby(ledger: Ledger, change: Mustered): Promise<void> {
  await ledger.changeLobby(change);
  if (allReady(change.lobby)) await ledger.play({ type: 'start' });
}

function changeSeats(ledger: Ledger, change: (seats: readonly LobbySeat[]) => readonly LobbySeat[]): Promise<void> {
  const { record } = ledger;
  requireLobby(record);
  return changeLobby(ledger, withSeats(record, ledger.view, change(record.lobby.seats)));
}

export async function takeSeat(ledger: Ledger, player: Player, request: TakeSeat): Promise<SeatTaken> {
  const { record } = ledger;
  const caller = { player, key: request.key };
  admit(record, caller);
  const held = seatOf(record.seats, player);
  const share = held === null ? null : (record.lobby.seats[held]?.entropy ?? null);
  if (held !== null && record.status !== 'open') return { seat: held, entropy: share ?? '' };
  if (!maySit(record, caller)) throw new Refused('forbidden', 'This link lets you watch, but not take a seat.');
  requireLobby(record);

  const { seats, seat } = sit(record.lobby.seats, player, request);
  const { lobby, first } = withSeats(record, ledger.view, seats);
  const wasReady = lobby.seats[seat]?.ready ?? false;
  // A newcomer is ready at once, and one who returns stays as they were; only `ready` confirms custom units.
  const ready = (request.ready ?? (share === null || wasReady)) && (wasReady || !needsConfirming(lobby));
  await changeLobby(ledger, { lobby: { ...lobby, seats: setReady(lobby.seats, seat, ready) }, first });
  return { seat, entropy: share ?? request.entropy };
}

async function declareReady(ledger: Ledger, player: Player, { ready, lists }: CommandOf<'ready'>): Promise<void> {
  const { record } = ledger;
  const { lobby } = record;
  const seat = requireSeat(record, player);
  // The reply to the word that started the match may have been lost.
  if (ready && record.status === 'live') return;
  if (!lobby.seats[seat]?.entropy)
    throw new Refused('not-seated', 'A seat is kept for you; join the match to take it.');
  if (ready && needsConfirming(lobby) && lists !== lobby.lists) {
    throw new Refused('lists-changed', 'The army lists have changed; look at them again before you confirm.');
  }
  await changeSeats(ledger, (seats) => setReady(seats, seat, ready));
}

async function act(ledger: Ledger, player: Player, { decision, order, key }: CommandOf<'act'>): Promise<number> {
  const retryKey = `${requireSeat(ledger.record, player)}:${key}`;
  const earlier = ledger.stepOf(retryKey);
  if (earlier !== undefined) return earlier;
  const seat = requirePlaying(ledger.record, player);
  return (await ledger.play({ type: 'order', seat, decision, order }, retryKey)).seq;
}

async function rematch(context: Context, ledger: Ledger, player: Player): Promise<string> {
  const { record } = ledger;
  if (!isMember(record, player)) throw new Refused('not-seated', 'Only the host or a player can ask for a rematch.');
  if (record.status !== 'finished') throw new Refused('not-finished', 'The match is not over yet.');
  if (record.rematch) return record.rematch;
  const { id } = await foundRematch(context, player, record);
  await ledger.linkRematch(id);
  return id;
}

/** A command that has already had its effect succeeds again and changes nothing, as its reply may have been lost. */
export async function obey(context: Context, ledger: Ledger, player: Player, command: Command): Promise<CommandReply> {
  const { record, view } = ledger;
  switch (command.type) {
    case 'act':
      return { seq: await act(ledger, player, command) };
    case 'rematch':
      return { seq: view.seq, rematch: await rematch(context, ledger, player) };
    case 'chat':
      await ledger.say(lineFrom(record, player, command.channel, command.text));
      break;
    case 'ready':
      await declareReady(ledger, player, command);
      break;
    case 'leave-seat':
      await changeSeats(ledger, (seats) => vacate(seats, requireSeat(record, player)));
      break;
    case 'set-bot':
      if (record.host.id !== player.id) throw new Refused('forbidden', 'Only the host can seat or remove a bot.');
      await changeSeats(ledger, (seats) => setBot(seats, command.seat, command.bot, command.army));
      break;
    case 'standing-orders':
      await ledger.play({ type: 'standing-orders', seat: requirePlaying(record, player), orders: command.orders });
      break;
    case 'concede':
      if (view.seats[requireSeat(record, player)]?.out === 'conceded') break;
      await ledger.play({ type: 'concede', seat: requirePlaying(record, player) });
      break;
    case 'draw':
      if (command.offer && view.seats[requireSeat(record, player)]?.offersDraw) break;
      await ledger.play({ type: 'draw', seat: requirePlaying(record, player), offer: command.offer });
      break;
  }
  return { seq: ledger.view.seq };
}
