/** What players may do outside their decisions: concede, stand in for each other, and agree a draw. */

import { Refused, type Seat, type SeatId } from '../../../client-sdk/protocol/index.ts';
import type { Game } from '../core/game.ts';
import { at } from '../core/lists.ts';
import { contenders, nameOfSide, seatsOf } from '../core/sides.ts';
import { endGame } from '../units/ending.ts';

export function playingSeat(game: Game, id: SeatId): Seat {
  const seat = game.state.seats[id];
  if (!seat) throw new Refused('not-seated', `There is no seat ${id}`);
  if (seat.out) throw new Refused('not-seated', `${seat.name} has ${seat.out}`);
  return seat;
}

export function withdraw(game: Game, id: SeatId, out: 'conceded' | 'forfeited'): void {
  const { side, name } = playingSeat(game, id);
  game.changeSeat(id, { out, deputy: null, offersDraw: false });
  game.emit({ type: 'seat', seat: id, change: out });

  const team = seatsOf(game, side);
  const playing = team.filter((each) => game.seat(each).out === null);
  const heir = playing.find((each) => [null, id].includes(game.seat(each).deputy)) ?? playing[0] ?? null;
  for (const each of team) {
    if (each === id || game.seat(each).deputy === id) game.changeSeat(each, { deputy: each === heir ? null : heir });
  }
  const leaders = contenders(game);
  if (leaders.length > 1) return;
  const summary = `${name} ${out}. Victory for ${nameOfSide(game, at(leaders, 0))}.`;
  endGame(game, { reason: out === 'conceded' ? 'concession' : 'forfeit', summary, leaders });
}

export function deputise(game: Game, id: SeatId, deputy: SeatId | null): void {
  const { side, name } = playingSeat(game, id);
  if (deputy !== null && (deputy === id || playingSeat(game, deputy).side !== side)) {
    throw new Refused('invalid-option', `Only a team-mate can stand in for ${name}`);
  }
  game.changeSeat(id, { deputy });
  // Whoever the absent player was standing in for passes on too.
  for (const each of seatsOf(game, side)) {
    if (deputy !== null && game.seat(each).deputy === id)
      game.changeSeat(each, { deputy: each === deputy ? null : deputy });
  }
  game.emit({ type: 'seat', seat: id, change: deputy === null ? 'returned' : 'deputised' });
}

/** A draw needs every player who is present. Any one of them may refuse it. */
export function offerDraw(game: Game, id: SeatId, offer: boolean): void {
  const { offersDraw } = playingSeat(game, id);
  const { state } = game;
  if (state.seats.some((seat) => seat.scripted))
    throw new Refused('invalid-option', 'A solo mission has nobody to agree a draw');
  if (!offer && offersDraw) game.emit({ type: 'offer', seat: id, kind: 'draw', change: 'withdrawn' });
  else game.emit({ type: 'seat', seat: id, change: offer ? 'offered-draw' : 'declined-draw' });
  state.seats = state.seats.map((seat, each) => ({ ...seat, offersDraw: offer && (each === id || seat.offersDraw) }));
  if (state.seats.every((seat) => seat.offersDraw || seat.out !== null || seat.deputy !== null)) {
    endGame(game, { reason: 'agreed-draw', summary: 'The players agreed a draw.', leaders: contenders(game) });
  }
}
