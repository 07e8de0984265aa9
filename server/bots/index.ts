import type { BotName } from '../../client-sdk/protocol/index.ts';
import type { Bot } from './bot.ts';
import { randomBot } from './random/index.ts';
import { tactician } from './tactician/index.ts';

export type { Bot };

const BOTS: Record<BotName, (seed: string) => Bot> = { random: randomBot, tactician: () => tactician };

export function createBot(name: BotName, seed: string): Bot {
  return BOTS[name](seed);
}
