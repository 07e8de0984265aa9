import type { Unit } from '../../../../client-sdk/protocol/index.ts';
import type { Option } from '../../core/procedure.ts';
import { choose } from '../../core/procedure.ts';
import { rosterOf } from '../../core/squads.ts';
import { hasRule } from '../../effects/asking.ts';
import { procedure } from '../procedure.ts';

/** A platoon has up to five squads of ten. */
const MOST_MODELS = 50;

export const combinedSquads = procedure(
  'may merge with other such squads before deployment, into one unit of up to fifty models',
  {
    *muster({ game, unit }) {
      const takesIn = (other: Unit): boolean =>
        other.id < unit.id &&
        other.seat === unit.seat &&
        other.models.length > 1 &&
        other.models.length + unit.models.length <= MOST_MODELS &&
        hasRule(game, rosterOf(game, other), 'rule/combined-squads');
      const options: Option<number | false>[] = [
        { value: false, label: 'Keep it apart' },
        ...game.state.units
          .filter(takesIn)
          .map(({ id, name }) => ({ value: id, label: `Merge it into ${name}`, unit: id })),
      ];
      const prompt = `Does ${unit.name} combine with another squad?`;
      const picked = yield* choose(game, unit.seat, { kind: 'combine-units', prompt, options, unit: unit.id });
      if (picked === false) return;
      const host = game.unit(picked);
      game.changeUnit(host, { points: host.points + unit.points });
      game.transfer(unit.models, host);
      game.changeUnit(unit, { points: 0, victoryPoints: 0 });
    },
  },
  { questions: { 'combine-units': { title: 'Combined Squads' } } },
);
