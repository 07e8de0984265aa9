import type { Client, Match } from '../../client-sdk/index.ts';
import { leave, twoPlayers, whenAt } from '../table.ts';
import { type Drill, FIREFIGHT } from './drill.ts';
import type { Lane } from './lane.ts';

async function startMatch(players: readonly Client[]): Promise<Match[]> {
  const { id } = await players[0]!.createMatch(FIREFIGHT);
  const seats = await Promise.all(players.map((player, seat) => player.join(id, { seat })));
  await Promise.all(seats.flatMap((seat) => [seat.ready(), whenAt(seat, 1)]));
  return seats;
}

export async function hellfireLane(url: string, drill: Drill): Promise<Lane> {
  const players = await twoPlayers(url);
  let seats = await startMatch(players);
  return {
    async next() {
      const { view } = seats[0]!;
      const [decision] = view.decisions;
      if (!decision) {
        await Promise.all(seats.map((seat) => seat.finished));
        leave(seats);
        seats = await startMatch(players);
        return false;
      }
      const order = drill.answer(view, decision);
      const { seq } = await seats[decision.seat]!.act(decision, order);
      await whenAt(seats[1 - decision.seat]!, seq);
      return order.type === 'move';
    },
    close: () => leave(seats),
  };
}
