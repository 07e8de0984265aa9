import { eq } from 'drizzle-orm';
import type { Player } from '../../client-sdk/protocol/index.ts';
import type { Database } from './database.ts';
import { players } from './schema.ts';

export async function insertPlayer(db: Database, player: Player, tokenHash: string): Promise<void> {
  await db.query((orm) => orm.insert(players).values({ ...player, tokenHash }));
}

export async function findPlayer(db: Database, tokenHash: string): Promise<Player | undefined> {
  const [player] = await db.query((orm) =>
    orm.select({ id: players.id, name: players.name }).from(players).where(eq(players.tokenHash, tokenHash)),
  );
  return player;
}
