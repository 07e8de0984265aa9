import { Command } from 'commander';

export function simulateCommand(): Command {
  return new Command('simulate').description('play bots against each other offline');
}
