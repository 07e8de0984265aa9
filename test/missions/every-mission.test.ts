import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MISSION_INFOS } from '../../server/rules/index.ts';
import { at, lobby } from '../support/scenario.ts';
import { closeTurn, stage } from './helpers.ts';

test.each(MISSION_INFOS)('$name ends when everyone always takes the default', ({ id, terrain }) => {
  expect(lobby(id, { terrain }).anyDice(id).start().until().view.result).not.toBeNull();
});

describe.each(['eye-of-terror', 'carnage', 'head-hunt', 'infiltrate-the-camp', 'high-ground'])(
  'the length of %s',
  (id) => {
    test.each([
      [4, [], true],
      [5, [2], false],
      [5, [3], true],
      [6, [3], false],
      [6, [4], true],
      [7, [], false],
    ])('after turn %i, with %j, does it go on? %s', (turn, dice, goesOn) => {
      const { units } = lobby(id).view;
      const game = stage(id, { 0: [at(5, 5)], [units.length - 1]: [at(40, 40)] });
      expect(closeTurn(game.anyDice(), turn, ...dice).view.result === null).toBe(goesOn);
      expect(game.rolls('game-length')).toHaveLength(dice.length);
    });
  },
);

test('the core, the attacks and the phases name no mission, and import none', () => {
  const sources = ['core', 'attacks', 'phases'].flatMap((folder) => {
    const root = new URL(`../../server/rules/${folder}/`, import.meta.url);
    const files = readdirSync(root, { recursive: true }).filter((file) => file.endsWith('.ts'));
    return files.map((file) => [`${folder}/${file}`, readFileSync(new URL(file, root), 'utf8')]);
  });
  const names = MISSION_INFOS.flatMap(({ id, name }) => [id, name]);
  const mention = new RegExp([...names, 'missions/', 'info\\.id', 'state\\.mission'].join('|'), 'i');
  expect(sources.length).toBeGreaterThan(40);
  expect(sources.filter(([, text]) => mention.test(text)).map(([file]) => file)).toEqual([]);
});
