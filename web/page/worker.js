"use strict";

// Runs in a worker, after the compiler's own script. It is sent the compiled module, then requests.

/** @typedef {{replyTo: (request: object) => object}} Library */

/** @type {(module: WebAssembly.Module) => Promise<Library>} */
const start = (module) =>
  // @ts-expect-error The compiler's script defines it.
  createEngine({
    /** @type {(imports: WebAssembly.Imports, use: (made: WebAssembly.Instance) => void) => void} */
    instantiateWasm: (imports, use) =>
      void WebAssembly.instantiate(module, imports).then(use, reportError),
  });

/** @type {Promise<Library> | undefined} */
let started;

onmessage = async ({ data }) => {
  try {
    const library = await (started ??= start(data.module));
    postMessage(library.replyTo(data.request));
  } catch (error) {
    reportError(error);
  }
};
