// The package's entry in browsers. Its types serve Node too.
import { EspalierError } from "./error.js";
import { loaderOf } from "./loader.js";

export * from "./index.js";

/** `Game.load` with the package's own WebAssembly module. */
export const load = loaderOf(async () => {
    const response = await fetch(new URL("./espalier.wasm", import.meta.url));
    if (!response.ok) throw new EspalierError(`${response.url} cannot be fetched: status ${response.status}`);
    return response.arrayBuffer();
});
