/** The script of an engine's worker, as text. */
declare module 'virtual:engine-worker' {
  const script: string;
  export default script;
}

declare module 'virtual:engine-files' {
  const files: Record<string, { url: string; exact: { size: number; sha256: string } }>;
  export default files;
}
