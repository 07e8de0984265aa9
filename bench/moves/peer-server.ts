/** boardgame.io's server, as a program. It keeps its matches in memory. */
import { loadPeer } from './peer.ts';
import { PEER_MODELS, peerGame } from './peer-game.ts';

interface PeerServer {
  router: { get(path: string, answer: (context: { body: string }) => void): void };
  run(config: { port: { host: string; port: number } }): Promise<unknown>;
}

const { Server } = loadPeer<{ Server(options: object): PeerServer }>('server');
const server = Server({ games: Object.values(PEER_MODELS).map(peerGame), origins: false });
server.router.get('/metrics', (context) => {
  const { user, system } = process.cpuUsage();
  context.body = `process_cpu_seconds_total ${(user + system) / 1e6}`;
});
// Its port goes straight to `listen`, which is the only way to name a host.
await server.run({ port: { host: '127.0.0.1', port: Number(process.env.PORT) } });
process.on('SIGTERM', () => process.exit(0));
