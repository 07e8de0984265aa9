import {
  LIMITS,
  nameSchema,
  type Player,
  Refused,
  type SavedArmy,
  type SavedArmyInfo,
} from '../../../client-sdk/protocol/index.ts';
import { armiesOf, type Database, findArmy, removeArmy, storeArmy } from '../../store/index.ts';
import type { Setups } from './setups.ts';

/** Each player's armies. An id means nothing to any other player. */
export class SavedArmies {
  readonly #db: Database;
  readonly #setups: Setups;

  constructor(db: Database, setups: Setups) {
    this.#setups = setups;
    this.#db = db;
  }

  list(player: Player): Promise<SavedArmyInfo[]> {
    return armiesOf(this.#db, player.id);
  }

  async read(player: Player, id: string): Promise<SavedArmy> {
    const army = await findArmy(this.#db, player.id, id);
    if (!army) throw new Refused('not-found', 'You have no such army');
    return army;
  }

  /** A list with faults is kept too, so that its player can finish it later. */
  async save(player: Player, id: string, list: SavedArmy['list']): Promise<SavedArmy> {
    const army = await this.#setups.tryList(player.id, list);
    const name = army?.name ?? nameSchema.safeParse(list.name).data ?? 'Unnamed army';
    const saved = { id, name, faction: army?.faction ?? null, points: army?.points ?? null, savedAt: Date.now(), list };
    const limit = LIMITS.savedArmies;
    while (!(await storeArmy(this.#db, player.id, saved))) {
      const kept = await this.list(player);
      if (kept.length >= limit && !kept.some((each) => each.id === id)) {
        throw new Refused('forbidden', `You have ${limit} saved armies, which is the limit. Delete one first.`, {
          limit,
        });
      }
    }
    return saved;
  }

  delete(player: Player, id: string): Promise<void> {
    return removeArmy(this.#db, player.id, id);
  }
}
