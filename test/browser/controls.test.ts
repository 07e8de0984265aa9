import { expect, test } from 'vitest';
import type { DecisionKind, MissionId } from '../../client-sdk/protocol/index.ts';
import { createBot } from '../../server/bots/index.ts';
import { until } from '../support/daemon.ts';
import { answerByPointer, briefed } from './pointer.ts';
import { useSite } from './site.ts';
import { forceDice, seededDice } from './stage.ts';

const site = useSite();

/** Which other kinds come up depends on the dice; each is answered on the page when it first does. */
const TOURS: [MissionId, turns: number, certain: DecisionKind[]][] = [
  ['psychic-storm', 2, ['move']],
  ['firefight', 3, ['zone', 'deploy', 'shoot']],
  ['infiltrate-the-camp', 0, ['role', 'specialists']],
];
const answered = new Set<DecisionKind>();

test.each(TOURS)(
  'each kind of decision that comes up in %s is answered by pointer',
  async (mission, turns, certain) => {
    forceDice(seededDice);
    const { id, clients, seats } = await site.server.table({ mission });
    const pages = await Promise.all(clients.map((client) => site.visit(`#/match/${id}`, { as: client })));
    await briefed(seats[0]!, [0, 1]);
    for (const seat of seats) await seat.standingOrders({ woundTies: 'ask', pileIn: 'ask' });
    const bot = createBot('tactician', mission);
    const latest = () => seats.reduce((a, b) => (b.view.seq > a.view.seq ? b : a));

    while (!latest().view.result && latest().view.turn <= turns) {
      const match = await until('a decision', () =>
        seats.find((seat) => seat.view.seq === latest().view.seq && seat.decisions[0]),
      );
      const decision = match.decisions[0]!;
      if (answered.has(decision.kind)) await match.act(decision, bot.decide(match.view, decision));
      else await answerByPointer(pages[decision.seat]!, match, decision);
      answered.add(decision.kind);
    }
    expect([...answered]).toEqual(expect.arrayContaining(certain));
  },
);
