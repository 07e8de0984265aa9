import { afterAll, afterEach, expect, test, vi } from 'vitest';
import * as today from '../../client-sdk/index.ts';
import * as protocol from '../../client-sdk/protocol/index.ts';
import { Referee } from '../../server/rules/index.ts';
import { Scheduler } from '../../server/work/index.ts';
import { startTestServer } from '../support/server.ts';
import { playAndWatch } from './play.ts';
import { releasedSdks } from './sdks.ts';

const SUMMONED_AT = 10;

/** What later rules might add to a step: unknown decisions and fields, and a unit whose model then moves. */
function additions({ seq, decisions, models, units }) {
  const [model, unit] = [models.length, units.length];
  const patch = { weather: `rain ${seq}`, decisions: decisions.map((each) => ({ ...each, kind: 'embark' })) };
  if (seq < SUMMONED_AT) return patch;
  if (seq > SUMMONED_AT) return { ...patch, models: { [model]: { x: seq / 4, ammunition: seq } } };
  return {
    ...patch,
    models: { 0: { marked: true }, [model]: { ...models[0], id: model, unit, name: 'Daemon' } },
    units: { 0: { transport: unit }, [unit]: { ...units[0], id: unit, name: 'Summoned', models: [model] } },
  };
}

/** Has the real referee's steps and views carry the additions. */
function useLaterRules() {
  const { submit } = Referee.prototype;
  const realView = Object.getOwnPropertyDescriptor(Referee.prototype, 'view')!.get!;
  const shown = new WeakMap();
  vi.spyOn(Referee.prototype, 'view', 'get').mockImplementation(function () {
    return shown.get(this) ?? realView.call(this);
  });
  vi.spyOn(Referee.prototype, 'submit').mockImplementation(function (input, keepTime) {
    const before = this.view;
    const step = submit.call(this, input, keepTime);
    const added = additions(realView.call(this));
    const patch = { ...step.patch, ...added };
    for (const list of ['models', 'units']) {
      const changes = { ...step.patch[list] };
      for (const id in added[list]) changes[id] = { ...changes[id], ...added[list][id] };
      patch[list] = changes;
    }
    shown.set(this, protocol.applyPatch(before, patch));
    return { ...step, patch, events: [...step.events, { type: 'embarked', unit: 0 }] };
  });
}

const server = await startTestServer();
afterAll(() => server.close());
afterEach(() => vi.restoreAllMocks());

test.each([{ version: 'today', sdk: { ...today, protocol } }, ...(await releasedSdks())])(
  'the SDK of $version follows a match that gains a unit, fields, events and decisions',
  async ({ sdk }) => {
    // Worker threads do not have the later rules.
    vi.spyOn(Scheduler.prototype, 'tryHere').mockImplementation(async (_, job) => ({ value: job() }));
    useLaterRules();
    const { view, replay } = await playAndWatch(sdk, server, { mission: 'firefight' });
    const { first } = replay.file;
    expect(view.seq).toBeGreaterThan(SUMMONED_AT);
    expect(view).toMatchObject({ weather: `rain ${view.seq}`, result: { reason: 'turn-limit' } });
    expect(view.units.slice(first.units.length)).toMatchObject([{ name: 'Summoned', models: [first.models.length] }]);
    expect(view.models.slice(first.models.length)).toMatchObject([{ x: view.seq / 4, ammunition: view.seq }]);
    expect([view.models[0], view.units[0]]).toMatchObject([{ marked: true }, { transport: first.units.length }]);
    expect(replay.steps.reduce((last, { patch }) => sdk.protocol.applyPatch(last, patch), first)).toEqual(view);
  },
);
