import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as sdk from '../../client-sdk/index.ts';
import * as protocol from '../../client-sdk/protocol/index.ts';

const read = (path) => readFileSync(path, 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(folder).flatMap((name) => (name.endsWith(ending) ? `${folder}/${name}` : []));

const namesInCodeOf = (page) => (read(page).match(/```.*?```|`[^`]+`/gs) ?? []).join().match(/\w+/g) ?? [];
const namesIn = (lists) =>
  [...lists].flatMap(([, list]) => list.split(',').flatMap((item) => item.match(/\w+(?=\s*$)/) ?? []));

test('every run-time export is in the manual', () => {
  const shown = ['docs/sdk.md', 'docs/protocol.md'].flatMap(namesInCodeOf);
  expect(Object.keys(sdk).filter((name) => !shown.includes(name))).toEqual([]);
});

test("each of the protocol's functions and constants that the SDK's page shows is exported", () => {
  const shown = namesInCodeOf('docs/sdk.md').filter((name) => Object.keys(protocol).includes(name));
  expect(shown).toContain('mayAnswerOffer');
  expect(Object.keys(sdk)).toEqual(expect.arrayContaining(shown));
});

test('every name that a page or an example imports is exported', () => {
  const pages = ['README.md', 'client-sdk/README.md', ...filesIn('docs', '.md'), ...filesIn('examples', '.ts')];
  const imports = /import (?:type )?\{([^}]*)\} from '(?:hellfire-sdk|[./]*client-sdk\/index\.ts)'/g;
  const imported = pages.flatMap((page) => namesIn(read(page).matchAll(imports)));
  const exported = namesIn(read('client-sdk/index.ts').matchAll(/export (?:type )?\{([^}]*)\}/g));
  expect(imported).toEqual(expect.arrayContaining(['connect', 'Decision']));
  expect(imported.filter((name) => !exported.includes(name))).toEqual([]);
});
