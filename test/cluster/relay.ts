import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A TCP relay to a loopback port, whose connections can be spoilt. */
export async function startRelay(port: number) {
  const lines = new Set<Socket>();
  let marker: string | null = null;

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    let doomed = false;
    lines.add(near);
    near.on('data', (data) => {
      if (marker && data.includes(marker)) [doomed, marker] = [true, null];
      far.write(data);
    });
    far.on('data', (data) => (doomed ? near.destroy() : near.write(data)));
    near.on('error', () => {});
    far.on('error', () => {});
    near.on('close', () => {
      lines.delete(near);
      far.destroy();
    });
    far.on('close', () => near.end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const cut = (chosen = () => true) => {
    for (const line of lines) if (chosen()) line.destroy();
  };
  return {
    port: (server.address() as AddressInfo).port,
    cut,
    /** The next request that holds this text gets through, and its connection breaks as the answer comes. */
    loseAnswerTo(text: string) {
      marker = text;
    },
    close() {
      server.close();
      cut();
    },
  };
}
