/** The public API as a list of facts. A release's facts must all hold in every later one. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import * as sdk from '../../client-sdk/index.ts';
import { armyCommand } from '../../server/cli/army.ts';
import { demoCommand } from '../../server/cli/demo.ts';
import { serveCommand } from '../../server/cli/serve.ts';
import { simulateCommand } from '../../server/cli/simulate.ts';
import { verifyCommand } from '../../server/cli/verify.ts';
import { ARMY_PRESETS, armyListJsonSchema, TERRAIN_PRESETS } from '../../server/rules/index.ts';
import { readSettings } from '../../server/settings.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PROSE = ['description', 'summary', 'title', 'info', 'examples'];
const DECLARED = ['client', 'match', 'replay', 'describe'].concat(
  ['army', 'decisions', 'events', 'matches', 'messages', 'queries', 'refusals', 'replay', 'steps', 'table', 'view'].map(
    (name) => `protocol/${name}`,
  ),
);

/** A branch of a union goes by its `type`, so that adding one renames no other. */
const branchName = (branch) => branch.properties?.type?.const ?? branch.name ?? branch.type ?? '';

function flatten(path, value) {
  if (value === null || typeof value !== 'object') return [`${path} = ${value}`];
  if (Array.isArray(value)) {
    return value.flatMap((each) =>
      flatten(typeof each === 'object' ? `${path}[${branchName(each ?? {})}]` : path, each),
    );
  }
  return Object.entries(value).flatMap(([key, each]) => {
    if (PROSE.includes(key) && !path.endsWith('properties')) return [];
    // Requiring one field more is a break too, so the whole list is one fact.
    if (key === 'type' && each === 'object')
      return [`${path} requires ${(value.required ?? []).toSorted().join(', ') || 'nothing'}`];
    return key === 'required' && Array.isArray(each) ? [] : flatten(`${path}.${key}`, each);
  });
}

/** Each member and union branch of the SDK's declarations. Request schemas are covered by their JSON Schemas. */
function declarations() {
  const out = mkdtempSync(join(tmpdir(), 'hellfire-types-'));
  const flags = ['-p', 'client-sdk/tsconfig.build.json', '--emitDeclarationOnly', '--removeComments', '--outDir', out];
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], { cwd: ROOT });
  const statements = DECLARED.flatMap((file) =>
    readFileSync(join(out, `${file}.d.ts`), 'utf8').split(/^(?=export |declare |import )/m),
  );
  rmSync(out, { recursive: true });
  return statements.flatMap((statement) => {
    const [, name, body] = statement.match(/^export (?:declare )?\w+ (\w+)(.*)$/s) ?? [];
    if (!name || body.includes('z.')) return [];
    return body
      .split(/[\n|;{}[\]]|, (?=")|^ ?[=:]/)
      .map((part) => part.trim())
      .filter((part) => /\w/.test(part) && !/^(#private|constructor)/.test(part))
      .map((part) => `type ${name}: ${part}`);
  });
}

function commandLine() {
  return [armyCommand, demoCommand, serveCommand, simulateCommand, verifyCommand].flatMap((make) => {
    const command = make();
    const name = `hellfire ${command.name()}`;
    return [name, ...command.options.map(({ long, required }) => `${name} ${long}${required ? ' VALUE' : ''}`)];
  });
}

/** The SDK decodes with its own copy of these classes, so even a new field would break it. */
function stateClasses() {
  const typeOf = ({ type }) => JSON.stringify(type, (_, each) => (typeof each === 'function' ? each.name : each));
  return [sdk.MatchState, sdk.ModelState, sdk.UnitState].map((State) => {
    const fields = Object.values(State[Symbol.metadata]).map((field) => `${field.name} ${typeOf(field)}`);
    return `state ${State.name}: ${fields.join(', ')}`;
  });
}

const SETTINGS = { DATABASE_URL: 'postgres://db', REDIS_URL: 'redis://cache', PUBLIC_ADDRESS: '/one' };

export async function publicApi(url) {
  const schemaOf = (schema) => z.toJSONSchema(schema, { io: 'input' });
  const facts = [
    ...Object.keys(sdk).map((name) => `export ${name}`),
    ...declarations(),
    ...flatten('http', await (await fetch(`${url}/api/openapi.json`)).json()),
    ...flatten('command', schemaOf(sdk.commandSchema)),
    ...flatten('query', schemaOf(sdk.querySchema)),
    ...flatten('message', sdk.MESSAGES),
    ...flatten('army list', armyListJsonSchema()),
    ...ARMY_PRESETS.map(({ id }) => `army preset ${id}`),
    ...TERRAIN_PRESETS.map(({ id }) => `terrain preset ${id}`),
    ...stateClasses(),
    ...commandLine(),
    ...Object.keys(readSettings(SETTINGS)).map((name) => `setting ${name}`),
  ];
  return [...new Set(facts)].sort();
}
