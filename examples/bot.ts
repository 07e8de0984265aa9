// Plays Firefight against the server's own bot: npx tsx examples/bot.ts [http://localhost:2567]
import { connect, type Decision, describeEvent, type Match, type Order } from '../client-sdk/index.ts';

/** Shoots and charges whatever it can, and otherwise takes the referee's default. */
async function decide(match: Match, decision: Decision): Promise<Order> {
  if (decision.kind === 'shoot') {
    for (const unit of decision.units) {
      const [target] = (await match.query({ type: 'targets', unit })).shoot;
      if (target !== undefined) return { type: 'shoot', unit, target };
    }
  }
  if (decision.kind === 'charge') {
    for (const { unit, targets } of decision.charges) {
      if (targets[0] !== undefined) return { type: 'charge', unit, target: targets[0] };
    }
  }
  return decision.default;
}

const client = await connect(process.argv[2] ?? 'http://localhost:2567', { name: 'Example bot' });
const { id } = await client.createMatch({ mission: 'firefight', pace: 'full', seats: [{}, { bot: 'random' }] });
const match = await client.join(id);

match.onEvents((events) => {
  for (const line of events.map((event) => describeEvent(event, match.view))) if (line) console.log(line);
});
match.onDecision(async (decision) => match.act(decision, await decide(match, decision)));

const { reason, points } = await match.finished;
console.log(`Match ${id} ended (${reason}), ${points.join(' to ')}`);
match.leave();
