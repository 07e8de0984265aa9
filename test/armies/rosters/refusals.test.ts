import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseArmyFile, printList } from '../../../server/lists/index.ts';
import { readArmy } from '../../../server/rules/armies/index.ts';
import { armyOf, problemsOf } from '../helpers.ts';
import {
  FORMATS,
  gun,
  model,
  PATROL,
  RIFLE,
  roster,
  SERGEANT,
  unit,
  upgrade,
  vehicle,
  WARDEN,
  zip,
} from './fixtures.ts';

const xml = roster(PATROL);
const zipped = zip({ 'patrol.ros': xml });
const huge = zip({ 'huge.ros': ' '.repeat(9 * 2 ** 20) });

function understated(archive) {
  const copy = Buffer.from(archive);
  copy.writeUInt32LE(1000, copy.lastIndexOf('PK\x01\x02') + 24);
  return copy;
}

const many = (length, make) => Array.from({ length }, (_, index) => make(`Thing ${index}`));
const hordeWith = (gear) => roster([model('Warden', { number: 250, points: 250, profiles: [WARDEN] }, ...gear)]);

test('more copies of wargear than there are models count as one each', () => {
  const read = (number) => parseArmyFile(hordeWith(many(30, (name) => upgrade(name, { number }))));
  expect(read(6000)).toEqual(read(250));
});

test.each([
  [
    'another game',
    roster(PATROL, { game: { id: '28ec', name: 'Warhammer 40,000 8th Edition' } }),
    /8th Edition.*reads .*7th and 6th.*Heresy/,
  ],
  ['half a zip', zipped.subarray(0, 400), /zip is damaged/],
  ['a zip with a changed byte', zipped.map((byte, index) => (index === 300 ? byte ^ 1 : byte)), /zip is damaged/],
  ['a zip of something else', zip({ 'notes.txt': 'milk, eggs' }), /"notes.txt", which is no roster/],
  ['a zip of two rosters', zip({ 'a.ros': xml, 'b.ros': xml }), /holds 2 files/],
  ['a zip past the limit', huge, /limit of 8 MB/],
  ['a zip that understates its size', understated(huge), /zip is damaged/],
  ['a file past the limit', xml + ' '.repeat(2 ** 23), /limit of 8 MB/],
  ['a catalogue', zip({ 'orks.cat': '<catalogue name="Orks"/>' }), /catalogue, not a roster/],
  ['a web page', '<html></html>', /"html" markup, not a roster/],
  ['entities', xml.replace('<roster', '<!DOCTYPE roster [<!ENTITY a "b">]><roster'), /entities/],
  ['half a roster', xml.slice(0, 2000), /XML is damaged.*line/],
  ['bottomless nesting', `<roster><forces><force>${'<selections><selection>'.repeat(50_000)}`, /levels deep/],
  [
    'a cost that is no number',
    roster([model('Warden', { points: 'lots' })], { total: 5 }),
    /cost of "Warden" is "lots"/,
  ],
  ['no models', roster([upgrade('Chapter')]), /no models/],
  ['too many models', roster([model('Warden', { number: 900_000, profiles: [WARDEN] })]), /limit is 250/],
  [
    'thousands of things for each of a horde',
    hordeWith(many(5000, (name) => upgrade(name, { number: 250 }))),
    /limit of 50000 weapons/,
  ],
  ['a horde with dozens of every gun', hordeWith(many(200, (name) => gun(name, RIFLE, { number: 6000 }))), /of 50000/],
  [
    'hundreds of profiles for one model',
    roster([model('Warden', { profiles: Array(251).fill(WARDEN) })]),
    /"Warden" has more than the limit of 250 profiles/,
  ],
  [
    'hundreds of units, each taken hundreds of times',
    roster(many(200, (name) => unit(name, { number: 200 }, model('Warden', { number: 200, profiles: [WARDEN] })))),
    /limit of 20000 selections/,
  ],
])('%s is refused', (_, file, problem) => {
  expect(problemsOf(() => parseArmyFile(file))).toEqual([expect.stringMatching(problem)]);
});

describe('any roster is a sound army or a clear refusal', () => {
  const runs = { seed: 40_000, numRuns: 200 };

  function judge(file) {
    const problems = problemsOf(() => {
      const list = parseArmyFile(file);
      expect(readArmy(list).points).toBe(list.points ?? readArmy(list).points);
    });
    for (const problem of problems) expect(problem).toMatch(/^\P{Cc}+: \P{Cc}{5,400}$/u);
  }

  test('with any values replaced', () => {
    const value = fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 6 }),
      fc.constantFrom('', '-', '0', '-5', '2.5', '999', 'D6', 'model', 'Front', 'x'.repeat(300)),
    );
    const edits = fc.array(fc.tuple(fc.nat(), value), { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(fc.constantFrom(...FORMATS), edits, (format, all) => {
        const parts = roster(PATROL, { format }).split('"');
        for (const [pick, put] of all) parts[(pick % (parts.length >> 1)) * 2 + 1] = put;
        judge(parts.join('"'));
      }),
      runs,
    );
  });

  test('with its bytes damaged', () => {
    fc.assert(
      fc.property(fc.constantFrom(zipped, Buffer.from(xml)), fc.nat(), fc.nat(255), (file, pick, put) =>
        judge(file.map((byte, index) => (index === pick % file.length ? put : byte))),
      ),
      { ...runs, numRuns: 100 },
    );
  });

  test('however its selections nest, keeping its total and reading back from YAML', () => {
    const bodies = [[WARDEN], [SERGEANT], [WARDEN, SERGEANT], [vehicle('Mule', '4|11|11|10|3|Tank, Transport')], []];
    const { selection } = fc.letrec((tie) => ({
      selection: fc.record({
        name: fc.constantFrom('Warden', 'Wardens', 'Mule', 'Warlord', 'Court'),
        type: fc.constantFrom('unit', 'model', 'upgrade'),
        number: fc.integer({ min: 1, max: 3 }),
        points: fc.nat(40),
        profiles: fc.constantFrom(...bodies),
        rules: fc.constantFrom({}, { 'Independent Character': '' }),
        children: fc.oneof(
          { maxDepth: 3 },
          fc.constantFrom([], [gun('Ash rifle', RIFLE)]),
          fc.array(tie('selection'), { maxLength: 3 }),
        ),
      }),
    }));
    const totalOf = ({ points, children }) => children.reduce((total, child) => total + totalOf(child), points);
    fc.assert(
      fc.property(selection, (root) => {
        const file = roster([root, PATROL[2], PATROL[1]]);
        const problems = problemsOf(() => {
          const army = armyOf(file);
          expect(army.points).toBe(totalOf(root) + 140 + 90);
          expect(armyOf(printList(parseArmyFile(file)))).toEqual(army);
        });
        expect(problems.filter((problem) => !problem.endsWith('is missing.'))).toEqual([]);
      }),
      { ...runs, numRuns: 100 },
    );
  });
});
