import { spawnSync } from 'node:child_process';
import type { Listener, Transport } from '../../src/engine/transport';
import { command, projectFile } from '../server';

export type Answer = Record<string, unknown>;

export const CASCADIA_OPENING = projectFile('tests/formats/cascadia-game.txt').split('\n').slice(0, 21).join('\n');

/** Requests whose work threads share, and one that throws. None depends on the clock. */
export const SHARED_WORK = [
  { command: 'advise', position: projectFile('examples/cascadia.txt'), seed: 1, work: 20_000 },
  { command: 'review', position: CASCADIA_OPENING, seed: 1, work: 3000 },
  { command: 'review', position: projectFile('examples/dots-game.txt'), seed: 1, work: 5000 },
  { command: 'advise', position: 'size: 3x3\nmoves: a1-z9' },
];

const linesOf = (requests: object[]) => requests.map((request, id) => JSON.stringify({ id, ...request }));

export function askNative(requests: object[]): Answer[] {
  const input = linesOf(requests).join('\n');
  const { stdout } = spawnSync(command, ['engine', '--threads', '1'], { input, encoding: 'utf8', maxBuffer: 1 << 28 });
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Runs in the page. A request with `interim` is cancelled at its first interim answer. */
const askFreshEngine = (lines: string[]) =>
  new Promise<Answer[]>((resolve) => {
    const answers: Answer[] = [];
    const listener: Listener = {
      onOpen: () => lines.forEach((line) => channel.send(line)),
      onClose: () => resolve(answers),
      onLine: (line) => {
        const answer = JSON.parse(line);
        if (answer.final === false) channel.send(JSON.stringify({ command: 'cancel', target: answer.id }));
        else answers.push(answer);
        if (answer.id === lines.length - 1 && answer.final !== false) resolve(answers);
      },
    };
    const channel = (window as unknown as { kibitzerTransport: Transport }).kibitzerTransport.open(listener, 'search');
  });

/** A tab of any browser. */
interface Evaluating {
  evaluate(work: typeof askFreshEngine, lines: string[]): Promise<Answer[]>;
}

/** Of a fresh engine in the page, which has threads if the page allows them. */
export const askSite = (page: Evaluating, requests: object[]): Promise<Answer[]> =>
  page.evaluate(askFreshEngine, linesOf(requests));

export const untimed = (answer?: Answer) => ({ ...answer, seconds: undefined });
