// The public API, running on instrumented copies of the shipped modules.
import { vi } from 'vitest';
import { ObservedModule } from './observed-module.ts';
import { fileOf, shipped, toText } from './wat.ts';

/** Imports the library afresh. A control passes `sabotage`, which edits each module's text. */
export async function observedLibrary(sabotage = (text: string) => text) {
  vi.resetModules();
  const library = await import('../../src/index.ts');
  const modules = new Map<string, ObservedModule>();
  let lastCalled: ObservedModule | undefined;

  class Module {
    file: string;
    constructor(binary) {
      this.file = fileOf(binary);
    }
  }

  class Instance {
    exports;
    constructor({ file }) {
      const module = new ObservedModule(sabotage(toText(shipped.get(file))));
      modules.set(file, module);
      const noted =
        (call) =>
        (...values) => {
          lastCalled = module;
          return call(...values);
        };
      const entries = Object.entries(module.exports).map(([name, value]) => [
        name,
        typeof value === 'function' ? noted(value) : value,
      ]);
      this.exports = { ...Object.fromEntries(entries), _initialize() {} };
    }
  }

  /** Loads what `use` needs, and returns the module that it calls. */
  function moduleOf(use: () => unknown) {
    lastCalled = undefined;
    vi.stubGlobal('WebAssembly', { validate: WebAssembly.validate, Module, Instance });
    try {
      use();
    } finally {
      vi.unstubAllGlobals();
    }
    return lastCalled;
  }

  return { library, modules, moduleOf };
}
