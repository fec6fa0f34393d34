/** The bundler turns a file that is imported with this suffix into a data: URL. */
declare module '*.wasm?url&inline' {
  const address: string;
  export default address;
}
