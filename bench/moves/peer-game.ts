import { range } from '../numbers.ts';

type Models = Record<number, { x: number; y: number }>;
export type Placed = { id: number; x: number; y: number };

/** The baseline's models, and as many as Hellfire's match has. */
export const PEER_MODELS = { baseline: 60, sameSize: 300 };

/** A boardgame.io game with no rules, set up as leanly as it allows. */
export function peerGame(models: number): object {
  const start = (id: number): [number, Models[number]] => [id, { x: (107 + 31 * id) / 100, y: 4.31 }];
  return {
    name: `march-${models}`,
    disableUndo: true,
    setup: (): { models: Models } => ({ models: Object.fromEntries(range(models).map(start)) }),
    moves: {
      march: {
        client: false,
        move({ G }: { G: { models: Models } }, placed: readonly Placed[]): void {
          for (const { id, x, y } of placed) G.models[id] = { x, y };
        },
      },
    },
  };
}
