import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { Command } from 'commander';
import {
  applyPatch,
  committedDice,
  orderSchema,
  Refused,
  type ReplayFile,
  readReplay,
  type Step,
} from '../../client-sdk/index.ts';
import { Referee, RULES_VERSION } from '../rules/index.ts';

function judgeAgain(referee: Referee, step: Step): void {
  const fault = (why: string): Refused => new Refused('invalid-replay', `Step ${step.seq} ${why}`);
  if (step.input.type === 'order' && !orderSchema.safeParse(step.input.order).success) {
    throw fault('has a malformed order');
  }
  let judged: Step;
  try {
    judged = referee.submit(step.input, (next) => step.patch.clocks ?? next.clocks);
  } catch (error) {
    throw fault(error instanceof Refused ? `is against the rules: ${error.message}` : 'cannot be played');
  }
  if (!isDeepStrictEqual(JSON.parse(JSON.stringify(judged)), step))
    throw fault('is not what the rules make of its input');
}

/** Puts each input to the referee again, wherever these rules are the ones that judged it. Returns how many. */
function rerun({ first, steps, dice: record }: ReplayFile): number {
  const dice = committedDice(record.secret ?? '', record.entropy);
  let view = first;
  let referee: Referee | null = null;
  let judged = 0;
  for (const step of steps) {
    if (step.rules !== RULES_VERSION || step.input.type === 'rewind') referee = null;
    else if (!view.busy) referee ??= new Referee(view, dice);
    if (referee) {
      judgeAgain(referee, step);
      judged++;
    }
    view = applyPatch(view, step.patch);
  }
  return judged;
}

/** The lines to print for a sound replay. Throws `invalid-replay` for any other. */
export function verifyReplay(text: string, expect?: string): string[] {
  const replay = readReplay(text);
  const { steps, dice, finalHash } = replay.verify({ expect });
  const judged = rerun(replay.file);
  const skipped = judged < steps ? ` The rest were judged by other rules than version ${RULES_VERSION}.` : '';
  return [
    `Dice: all ${dice} follow from the committed secret.`,
    `Rules: ${judged} of ${steps} steps were played again, with the same outcome.${skipped}`,
    `Final hash: ${finalHash}`,
    expect === undefined
      ? 'The replay is consistent. To prove that it is the match you played, pass your final hash as --expect.'
      : 'The replay is the match that you expected.',
  ];
}

async function verify(file: string, { expect }: { expect?: string }): Promise<void> {
  const text = await readFile(file, 'utf8').catch((error: Error) => {
    throw new Error(`Cannot read ${file}: ${error.message}`);
  });
  console.log(verifyReplay(text, expect).join('\n'));
}

export function verifyCommand(): Command {
  return new Command('verify')
    .description("check a replay's dice, steps and hashes")
    .argument('<file>', 'a replay')
    .option('--expect <hash>', 'the final hash that the players were given')
    .action(verify);
}
