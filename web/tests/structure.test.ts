import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const sources = new Map(
  Object.entries(
    import.meta.glob<string>('../src/**/*.{ts,tsx}', { eager: true, query: '?raw', import: 'default' }),
  ).map(([path, text]) => [path.replace('../src/', ''), text]),
);

const REGISTRATION = 'games.ts';
/** The protocol has the types of every game that the engine has. */
const PROTOCOL = /^engine\/(protocol|schema)\.ts$/;

const games = [...sources.keys()]
  .flatMap((path) => /^(\w+)\/adapter\.tsx$/.exec(path)?.[1] ?? [])
  .filter((folder) => folder !== 'game');
const gameOf = (path: string) => games.find((game) => path.startsWith(`${game}/`));

/** Imports of types count too, and `#platform` and `#together` stand for both of their files. */
function importsOf(path: string) {
  return ts.preProcessFile(sources.get(path) ?? '').importedFiles.flatMap(({ fileName }) => {
    if (fileName === '#platform') return ['served.ts', 'site/platform.ts'];
    if (fileName === '#together') return ['rooms/index.ts', 'site/together.tsx'];
    if (!fileName.startsWith('.')) return [];
    const base = posix.join(posix.dirname(path), fileName);
    return [['.ts', '.tsx', '/index.ts'].map((ending) => base + ending).find((file) => sources.has(file)) ?? base];
  });
}

test("only the registration imports from a game's folder", () => {
  const crossings = [...sources.keys()].flatMap((path) =>
    importsOf(path).flatMap((other) => (gameOf(other) && gameOf(other) !== gameOf(path) ? [`${path} → ${other}`] : [])),
  );
  expect(crossings.sort()).toEqual(games.map((game) => `${REGISTRATION} → ${game}/adapter.tsx`).sort());
});

test('no shared file names a game', () => {
  const name = new RegExp(games.join('|'), 'i');
  const naming = [...sources].filter(([path, text]) => !gameOf(path) && !PROTOCOL.test(path) && name.test(text));
  expect(naming.map(([path]) => path)).toEqual([REGISTRATION]);
});

test('no imports form a circle', () => {
  const circles: string[] = [];
  const finished = new Set<string>();
  const visit = (path: string, trail: string[]) => {
    if (trail.includes(path)) circles.push([...trail.slice(trail.indexOf(path)), path].join(' → '));
    if (trail.includes(path) || finished.has(path)) return;
    for (const other of importsOf(path)) visit(other, [...trail, path]);
    finished.add(path);
  };
  for (const path of sources.keys()) visit(path, []);
  expect(circles).toEqual([]);
});
