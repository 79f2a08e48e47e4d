/** What Emscripten writes beside the engine. */
declare module '#engine' {
  export interface EngineModule {
    UTF8ToString(pointer: number): string;
    addFunction(work: (pointer: number) => unknown, signature: string): number;
    ccall(name: string, result: 'number', types: string[], values: (string | number)[]): number;
    _connectHost(send: number, wantsStop: number): void;
    _addHelper(): void;
    _readyThreads(): number;
  }
  export default function createEngine(options: {
    wasmMemory: WebAssembly.Memory;
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): void;
  }): Promise<EngineModule>;
}
