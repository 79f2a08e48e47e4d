declare module 'virtual:engine-files' {
  const files: Record<string, { url: string; exact: { size: number; sha256: string } }>;
  export default files;
}
