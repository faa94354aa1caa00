"use strict";

// Runs in a worker, after the compiler's own script. It is sent the compiled module, then requests.

/**
 * @typedef {object} Library
 * @property {(request: number) => number} _nqueens_call
 * @property {(address: number) => void} _free
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(address: number) => string} UTF8ToString
 */

/** @type {(module: WebAssembly.Module) => Promise<Library>} */
const start = (module) =>
  // @ts-expect-error The compiler's script defines it.
  createEngine({
    /** @type {(imports: WebAssembly.Imports, use: (made: WebAssembly.Instance) => void) => void} */
    instantiateWasm: (imports, use) =>
      void WebAssembly.instantiate(module, imports).then(use, reportError),
    /** @param {string} line */
    print(line) {
      const [done, total] = line.split(" ").map(Number);
      postMessage({ progress: { done, total } });
    },
  });

/** @type {Promise<Library> | undefined} */
let started;

onmessage = async ({ data }) => {
  try {
    const library = await (started ??= start(data.module));
    const request = library.stringToNewUTF8(data.request);
    postMessage(JSON.parse(library.UTF8ToString(library._nqueens_call(request))));
    library._free(request);
  } catch (error) {
    reportError(error);
  }
};
