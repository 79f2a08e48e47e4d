import { t } from '../i18n';

export async function deflate(text: string): Promise<Uint8Array> {
  const deflated = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('deflate')));
  return new Uint8Array(await deflated.arrayBuffer());
}

/** Nothing for bytes that fail their check. It throws once the text is over `mostBytes`. */
export async function inflate(bytes: Uint8Array, mostBytes: number): Promise<string | undefined> {
  const reader = new Blob([bytes]).stream().pipeThrough<Uint8Array>(new DecompressionStream('deflate')).getReader();
  const parts: Uint8Array[] = [];
  for (let size = 0; size <= mostBytes;) {
    const part = await reader.read().catch(() => undefined);
    if (!part) return undefined;
    if (part.done) return new Blob(parts).text();
    parts.push(part.value);
    size += part.value.length;
  }
  await reader.cancel();
  throw new Error(t('error.tooLarge'));
}
