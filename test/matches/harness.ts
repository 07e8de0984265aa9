import { randomBytes, randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { pino } from 'pino';
import { afterAll, vi } from 'vitest';
import { createMatchSchema, matchFilterSchema } from '../../client-sdk/protocol/index.ts';
import { openMatches } from '../../server/matches/index.ts';
import { Database } from '../../server/store/database.ts';
import { until } from '../support/daemon.ts';
import { testDatabase } from '../support/database.ts';

export const entropy = () => randomBytes(16).toString('hex');
export const pending = (match) => match.view.decisions.find(({ held }) => !held);

/** The code that a call is refused with. */
export const refusal = async (call) =>
  Promise.resolve()
    .then(() => (typeof call === 'function' ? call() : call))
    .then(
      () => 'accepted',
      (error) => error.code ?? error,
    );

/** Runs `sabotage` in place of the next group commit. It is handed the real one. */
export function atNextCommit(sabotage) {
  const { run } = Database.prototype;
  const spy = vi.spyOn(Database.prototype, 'run').mockImplementation(function (statement, values) {
    const real = () => run.call(this, statement, values);
    if (statement.name !== 'commit-steps') return real();
    spy.mockRestore();
    return sabotage(real);
  });
}

/** A running service, with shorthands for what players do. */
export class Club {
  matches;
  logs = [];
  incidents = [];

  constructor(settings, tuning = {}) {
    this.settings = settings;
    this.tuning = { heartbeatMs: 200, ...tuning };
  }

  async open() {
    this.matches = await openMatches({
      ...this.settings,
      tuning: this.tuning,
      logger: pino({ level: 'debug' }, { write: (line) => this.logs.push(line) }),
      metrics: {
        committed: () => {},
        worked: () => {},
        incident: (kind) => this.incidents.push(kind),
      },
    });
    return this;
  }

  async restart(meanwhile = async () => {}) {
    await this.matches.close();
    await meanwhile();
    await this.open();
  }

  players(count) {
    const names = ['Azrael', 'Belial', 'Cypher', 'Dante', 'Erebus'].slice(0, count);
    return Promise.all(names.map(async (name) => (await this.matches.accounts.create(name)).player));
  }

  create(host, request) {
    return this.matches.create(host, createMatchSchema.parse(request));
  }

  list(player, filter) {
    return this.matches.list(player, matchFilterSchema.parse(filter));
  }

  async load(id) {
    return (await this.matches.open(id)).match;
  }

  async lobby(host, request = {}) {
    return this.load((await this.create(host, { mission: 'firefight', pace: 'full', ...request })).id);
  }

  sit(match, player, request = {}) {
    return match.takeSeat(player, { entropy: entropy(), ...request });
  }

  /** A match that has started. Its players hold its first seats, in order. */
  async table(request = {}, people = request.players ?? 2) {
    const players = await this.players(people);
    const match = await this.lobby(players[0], request);
    // With a short `idleMs`, it could otherwise leave memory between two seats.
    const disconnect = match.connect(null);
    for (const player of players) await this.sit(match, player, { key: match.info(players[0]).keys?.seat });
    disconnect();
    return { match, players, id: match.id };
  }

  act(match, players, decision = pending(match), order = decision.default, key = randomUUID()) {
    return match.command(players[decision.seat], { type: 'act', decision: decision.id, order, key });
  }

  async playUntil(match, players, done) {
    while (!done(match.view)) await this.act(match, players);
  }

  finished(id) {
    const ended = async () => {
      const info = await this.matches.info(id, { player: null });
      return info.result && info;
    };
    return until('the match to end', ended, 120_000);
  }

  async steps(id, after = 0) {
    const { steps, more } = await this.matches.steps(id, { player: null }, after);
    return [...steps.map((json) => JSON.parse(json)), ...(more ? await this.steps(id, after + steps.length) : [])];
  }

  async replay(id) {
    return text(await this.matches.replay(id, { player: null }));
  }
}

/** A service on an empty database, for one test file. */
export async function openClub(tuning = {}) {
  const { settings, remove } = await testDatabase();
  const club = await new Club(settings, tuning).open();
  afterAll(() => club.matches.close().then(remove));
  return club;
}

/** All that a match announces from now on. */
export function overhear(match) {
  const heard = { steps: [], chat: [], closed: [] };
  match.subscribe({
    step: (step) => heard.steps.push(step),
    chat: (line, mayHear) => heard.chat.push({ line, mayHear }),
    closed: (reason) => heard.closed.push(reason),
  });
  return heard;
}
