/** Where the licences of the libraries in the page can be read. notices-plugin.ts makes it. */
declare module 'virtual:notices-address' {
  const address: string;
  export default address;
}
