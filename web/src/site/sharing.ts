// The engine is built once, for threads. Atomic instructions work on a memory that is not shared too, so one bit in the
// module makes it an engine for one thread. Safari has had many faults with shared memory, which that one is spared.

const IMPORT = '\x03env\x06memory\x02';
const SHARED = 2;
/** The imports come near the start. */
const HEAD_BYTES = 1 << 14;

/** Changes the module, so that the memory that it imports is not a shared one. */
export function unshare(module: Uint8Array): void {
  const start = String.fromCharCode(...module.subarray(0, HEAD_BYTES)).indexOf(IMPORT);
  if (start < 0) throw new Error('the engine imports no memory');
  const flags = start + IMPORT.length;
  module[flags] = (module[flags] ?? 0) & ~SHARED;
}
