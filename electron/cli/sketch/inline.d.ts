/** The bundler turns such a file into a data: address. */
declare module '*.wasm?url&inline' {
  const address: string;
  export default address;
}
