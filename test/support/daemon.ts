import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const running = new Set<Daemon>();
process.on('exit', () => {
  for (const daemon of running) daemon.abandon();
});

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function accepts(port: number) {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect').finally(() => socket.destroy());
  return true;
}

/** Polls until `check` gives something truthy. A check that throws counts as not yet. */
export async function until<T>(what: string, check: () => T | Promise<T>, patienceMs = 30_000) {
  const deadline = Date.now() + patienceMs;
  let cause: unknown;
  // On a starved machine the time can pass between two checks, so the last one comes after the deadline.
  for (let late = false; !late; await sleep(20)) {
    late = Date.now() >= deadline;
    try {
      const value = await check();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

/** A child process that can be stopped and started again, and that does not outlive its parent. */
export class Daemon {
  /** All that it has printed, over all its runs. */
  output = '';
  readonly #spawn: () => ChildProcess;
  readonly #lastResort: NodeJS.Signals;
  #child: ChildProcess | undefined;
  exited: Promise<number | null> = Promise.resolve(null);

  /** `lastResort` is the signal that ends it at once, along with any children of its own. */
  constructor(command: string, args: string[], options: SpawnOptions = {}, lastResort: NodeJS.Signals = 'SIGKILL') {
    this.#spawn = () => spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#lastResort = lastResort;
  }

  get running() {
    return running.has(this);
  }

  launch() {
    const child = this.#spawn();
    this.#child = child;
    running.add(this);
    for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (this.output += text));
    child.on('error', (error) => (this.output += `${error}\n`));
    this.exited = new Promise((resolve) =>
      child.on('close', (code) => {
        running.delete(this);
        resolve(code);
      }),
    );
  }

  async start(isReady: () => unknown) {
    this.launch();
    await until('a process to start', () => !this.running || isReady(), 90_000);
    if (!this.running) throw new Error(`${this.#child?.spawnfile} did not start:\n${this.output.slice(-4000)}`);
  }

  signal(signal: NodeJS.Signals) {
    this.#child?.kill(signal);
  }

  /** Resolves to its exit code. */
  stop(signal = this.#lastResort) {
    this.signal(signal);
    this.signal('SIGCONT');
    return this.exited;
  }

  abandon() {
    void this.stop();
  }
}
