import type { SiteFile } from './build';

/** How long the host may stay silent. It doubles with each attempt that brings nothing, for the slowest of networks. */
const SILENCE_MS = 10_000;
const LONGEST_SILENCE_MS = 40_000;

/** The host answered, but not with the file: it has moved on to another build, or is halfway there. */
export class WrongFile extends Error {}

async function sha256Of(bytes: Blob): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', await bytes.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

async function isGenuine({ exact, marker }: SiteFile, bytes: Blob, headers: Headers): Promise<boolean> {
  // Over plain HTTP the browser offers no hashes.
  if (exact) return bytes.size === exact.size && (!crypto.subtle || (await sha256Of(bytes)) === exact.sha256);
  if (marker) return (await bytes.text()).includes(marker);
  // Some hosts answer with the page for any file that they lack.
  return !headers.get('Content-Type')?.includes('html');
}

/** The download of one file. An attempt gives up on a silent host, and the next goes on from where it stopped. */
export class Download {
  received = 0;
  /** The attempts in a row that have failed without getting further than any before. */
  fruitless = 0;
  private furthest = 0;
  private attempts = 0;
  private chunks: Uint8Array[] = [];
  private headers = new Headers();

  constructor(
    private readonly file: SiteFile,
    private readonly onProgress?: () => void,
  ) {}

  async attempt(): Promise<Response> {
    try {
      await this.receive();
      return await this.verified();
    } catch (error) {
      this.fruitless = this.received > this.furthest ? 0 : this.fruitless + 1;
      this.furthest = Math.max(this.furthest, this.received);
      if (error instanceof WrongFile) this.startOver();
      throw error;
    }
  }

  private startOver(): void {
    this.chunks = [];
    this.received = 0;
  }

  private async receive(): Promise<void> {
    const { url, exact } = this.file;
    const controller = new AbortController();
    const silence = Math.min(SILENCE_MS * 2 ** this.fruitless, LONGEST_SILENCE_MS);
    const watch = () => setTimeout(() => controller.abort(), silence);
    let watchdog = watch();
    try {
      const response = await fetch(url, {
        signal: controller.signal,
        // The browser's own cache makes a request wait behind a stalled one, and may hold what was wrong.
        cache: this.attempts++ === 0 && url.startsWith('assets/') ? 'default' : 'no-store',
        headers: exact && this.received > 0 ? { Range: `bytes=${this.received}-` } : {},
      });
      if (response.status >= 500) throw new Error(`${url}: ${response.status}`);
      if (!response.ok || !response.body) throw new WrongFile(`${url}: ${response.status}`);
      if (response.status !== 206) {
        this.startOver();
        this.headers = new Headers(response.headers);
      }
      const reader = response.body.getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        clearTimeout(watchdog);
        watchdog = watch();
        this.chunks.push(part.value);
        this.received += part.value.length;
        this.onProgress?.();
      }
    } finally {
      clearTimeout(watchdog);
    }
  }

  private async verified(): Promise<Response> {
    const bytes = new Blob(this.chunks);
    if (!(await isGenuine(this.file, bytes, this.headers))) throw new WrongFile(`${this.file.url} is of another build`);
    // The stored file is to match every request for it.
    this.headers.delete('Vary');
    return new Response(bytes, { headers: this.headers });
  }
}
