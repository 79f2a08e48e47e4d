import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { LAN, started } from './browser';
import { LAN_NAME } from './chromium';

/** The address, with its token, at which a phone would see a server. A relay on loopback stands for the network. */
export async function servedOnLan() {
  const server = await started('0', LAN);
  const { host, port } = new URL(server.url);
  const relay = createServer((client) => {
    const upstream = connect(Number(port), '127.0.0.1');
    for (const socket of [client, upstream]) socket.on('error', () => socket.destroy());
    upstream.pipe(client);
    // A connection carries one request, whose head comes first.
    client.once('data', (head) => {
      upstream.write(head.toString('latin1').replaceAll(name, host), 'latin1');
      client.pipe(upstream);
    });
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const name = `${LAN_NAME}:${(relay.address() as AddressInfo).port}`;
  onTestFinished(() => void relay.close());
  return new URL(server.url.replace(host, name));
}
