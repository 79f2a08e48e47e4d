import type { Page } from 'playwright-core';
import { button } from './browser';

/** Opens a room's link and takes a seat. */
export async function sit(page: Page, link: string, name: string, seat: number) {
  if (page.url() !== link) await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await button(page, `Take seat ${seat}`).click();
}

export const invitation = (page: Page) => page.getByRole('textbox', { name: 'Copy the link' }).inputValue();

/** Stands between a page and the rooms, as a network that can go silent and a disk that can be full. */
export async function tapWire(page: Page) {
  const wire = {
    /** `answers` loses only what the server says. Neither closes the socket. */
    losing: undefined as 'all' | 'answers' | undefined,
    full: false,
    heard: [] as string[],
    sent: [] as { id?: number; command: string }[],
    rewrite: (request: object) => request,
  };
  await page.routeWebSocket(/\/rooms/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((line) => {
      const request = JSON.parse(String(line));
      wire.sent.push(request);
      if (wire.full && request.command === 'move')
        socket.send(JSON.stringify({ id: request.id, error: { code: 'room.not_stored', message: '', arguments: {} } }));
      else if (wire.losing !== 'all') server.send(JSON.stringify(wire.rewrite(request)));
    });
    server.onMessage((line) => {
      wire.heard.push(String(line));
      if (!wire.losing) socket.send(line);
    });
  });
  // A route holds from the next document on.
  await page.reload();
  return wire;
}
