// WebKit's interpreter takes an exception from `call_indirect` to come from the next instruction. Where that begins or
// ends a `try`, the wrong handler runs, and so a destructor on an object that was never made. A `nop` after the call
// keeps the next instruction in the same `try`, and costs nothing in compiled code.

import { BinaryReader, type IOperatorInformation } from 'wasmparser';

const HEADER_BYTES = 8;
const CODE_SECTION = 10;
const CALL_INDIRECT = 0x11;
const NOP = 0x01;
/** The reader's state after an instruction in a function. */
const CODE_OPERATOR = 30;

function endsOfIndirectCalls(module: Uint8Array): number[] {
  const reader = new BinaryReader();
  reader.setData(new Uint8Array(module).buffer, 0, module.length);
  const ends: number[] = [];
  while (reader.read()) {
    if (reader.error) throw reader.error;
    if (reader.state === CODE_OPERATOR && (reader.result as IOperatorInformation).code === CALL_INDIRECT)
      ends.push(reader.position);
  }
  return ends;
}

/** A number in LEB128, and the place after it. */
function numberAt(bytes: Buffer, at: number): [value: number, next: number] {
  const byte = bytes.readUInt8(at);
  if (byte < 0x80) return [byte, at + 1];
  const [rest, next] = numberAt(bytes, at + 1);
  return [(byte & 0x7f) + 0x80 * rest, next];
}

const digitsOf = (value: number): number[] =>
  value < 0x80 ? [value] : [0x80 | (value & 0x7f), ...digitsOf(value >>> 7)];

/** Sections and functions both begin with their size. */
function withSize(parts: Uint8Array[]): Buffer {
  const bytes = Buffer.concat(parts);
  return Buffer.concat([Uint8Array.from(digitsOf(bytes.length)), bytes]);
}

function paddedCode(module: Buffer, start: number, end: number): Buffer {
  const calls = endsOfIndirectCalls(module);
  const [, first] = numberAt(module, start);
  const section = [module.subarray(start, first)];
  for (let at = first; at < end;) {
    const [size, body] = numberAt(module, at);
    at = body + size;
    const cuts = [body, ...calls.filter((call) => call > body && call < at), at];
    const pieces = cuts.slice(1).map((cut, index) => module.subarray(cuts[index], cut));
    section.push(withSize(pieces.flatMap((piece) => [Uint8Array.of(NOP), piece]).slice(1)));
  }
  return withSize(section);
}

export function withNopAfterIndirectCalls(module: Buffer): Buffer {
  for (let at = HEADER_BYTES; ;) {
    const [size, start] = numberAt(module, at + 1);
    const end = start + size;
    if (module[at] === CODE_SECTION)
      return Buffer.concat([module.subarray(0, at + 1), paddedCode(module, start, end), module.subarray(end)]);
    at = end;
  }
}
