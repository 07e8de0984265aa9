import { range } from '../numbers.ts';

export const MODELS = 60;

type Models = Record<number, { x: number; y: number }>;
export type Placed = { id: number; x: number; y: number };

/** A boardgame.io game with no rules, set up as leanly as it allows. */
export const peerGame = {
  name: 'march',
  disableUndo: true,
  setup: (): { models: Models } => ({ models: Object.fromEntries(range(MODELS).map((id) => [id, { x: 0, y: 0 }])) }),
  moves: {
    march: {
      client: false,
      move({ G }: { G: { models: Models } }, placed: readonly Placed[]): void {
        for (const { id, x, y } of placed) G.models[id] = { x, y };
      },
    },
  },
};
