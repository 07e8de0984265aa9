import { randomHex } from '../../client-sdk/fairness.ts';
import type { ArmySource, Client } from '../../client-sdk/index.ts';
import { go, linkTo } from '../routes.ts';
import { remembered } from '../ui/hooks.ts';
import type { Entry } from './spot.ts';

/** Lists with changes that the server has not got, by their army's id. */
export const drafts = remembered<Record<string, Entry>>('army-drafts', {});

export function keepDraft(id: string, list: Entry | undefined): void {
  const { [id]: _, ...others } = drafts.value;
  drafts.value = list ? { [id]: list, ...others } : others;
}

export function startArmy(list: Entry): void {
  const id = randomHex(8);
  keepDraft(id, list);
  go(linkTo('army', id));
}

export async function importArmy(client: Client, file: ArmySource): Promise<void> {
  const { list } = await client.reviewArmy(file);
  if (!('units' in list)) throw new Error('That file is no army list: it has no units.');
  startArmy(list);
}
