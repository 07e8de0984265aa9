import type { CreateMatch, View } from '../../client-sdk/index.ts';
import { autoplay, type TestServer } from '../support/server.ts';

/** A match that is played until `stop` holds, with what its players need to return. If it ends first, another is played. */
export async function stoppedMatch(server: TestServer, request: CreateMatch, stop: (view: View) => boolean) {
  const { id, clients, seats } = await server.table(request);
  await Promise.all(seats.map((seat) => autoplay(seat, () => stop(seat.view))));
  if (seats[0]!.view.result) return stoppedMatch(server, request, stop);
  return { id, tokens: clients.map(({ token }) => token), view: seats[0]!.view };
}
