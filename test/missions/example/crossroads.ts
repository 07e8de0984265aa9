import type { Mission } from '../../../server/rules/core/mission.ts';
import { rollOffWinner } from '../../../server/rules/core/rolls.ts';
import { award } from '../../../server/rules/core/score.ts';
import { modelsOf, squadsOfSide } from '../../../server/rules/core/squads.ts';
import { distance, within } from '../../../server/rules/geometry/index.ts';
import { onPoints } from '../../../server/rules/missions/parts/endings.ts';
import { deployFacing, startingWith, tableCentre } from '../../../server/rules/missions/parts/opening.ts';
import { edgeZone, longEdges } from '../../../server/rules/phases/deployment/zones.ts';

export const crossroads: Mission = {
  info: {
    id: 'crossroads',
    name: 'Crossroads',
    source: 'Dark Vengeance',
    lesson: null,
    briefing: 'Both armies need the same road.',
    victory: 'Score 1 for each of your turns that ends with a model centred within 6" of the middle of the table.',
    specialRules: ['Nobody may Run in the first turn.', 'The game lasts four turns.'],
    players: { min: 2, max: 8 },
    sides: ['Dark Angels', 'Chaos Space Marines'],
    table: { width: 48, height: 48 },
    resizable: true,
    terrain: 'ruins',
    armies: { kind: 'open', presets: ['dark-angels', 'chaos'], pointsCap: null },
  },

  zones: (table) => longEdges(table).map((edge) => edgeZone(table, edge)),

  *setUp(game) {
    const first = rollOffWinner(game);
    yield* deployFacing(game, first, this.zones(game.state.table));
    return startingWith(first);
  },

  forbids: (game, _, act) => (act === 'run' && game.state.turn === 1 ? 'is still in column' : undefined),

  endTurn(game, side) {
    const models = squadsOfSide(game, side).flatMap((unit) => modelsOf(game, unit));
    if (models.some((model) => within(distance(model, tableCentre(game)), 6))) award(game, side, 1, 'The crossroads');
  },

  isLastTurn: (game) => game.state.turn === 4,
  conclude: (game) => onPoints(game),
};
