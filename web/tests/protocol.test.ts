import { compile } from 'json-schema-to-typescript';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const BANNER = `// Generated from protocol.schema.json by 'npm test -- protocol -u'. Do not edit it.
/* eslint-disable @typescript-eslint/no-empty-object-type */`;

test("the page's types are those of the schema", async () => {
  const { definitions } = JSON.parse(readFileSync('../protocol.schema.json', 'utf8'));
  const roots = ['Commands', 'RequestOptions', 'ErrorAnswer', 'Progress', 'RoomCommands', 'RoomEvent'];
  const properties = Object.fromEntries(roots.map((name) => [name, { $ref: `#/definitions/${name}` }]));
  const types = await compile({ type: 'object', properties, definitions }, 'Protocol', {
    bannerComment: BANNER,
    additionalProperties: false,
    style: { printWidth: 120, singleQuote: true, bracketSpacing: true },
  });
  await expect(types).toMatchFileSnapshot('../src/engine/schema.ts');
});
