#!/usr/bin/env node
import { Command } from 'commander';
import { VERSION } from '../package.ts';
import { adminCommand } from './admin.ts';
import { armyCommand } from './army.ts';
import { demoCommand } from './demo.ts';
import { packCommand } from './pack.ts';
import { serveCommand } from './serve.ts';
import { simulateCommand } from './simulate.ts';
import { verifyCommand } from './verify.ts';

const program = new Command('hellfire').description('An online referee for tabletop skirmishes').version(VERSION);
for (const command of [
  serveCommand,
  demoCommand,
  simulateCommand,
  verifyCommand,
  armyCommand,
  packCommand,
  adminCommand,
]) {
  program.addCommand(command());
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? undefined : 1));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
