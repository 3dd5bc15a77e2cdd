// The package's entry in Node.
import { readFile } from "node:fs/promises";
import { loaderOf } from "./loader.js";

export * from "./index.js";

export const load = loaderOf(async () => new Uint8Array(await readFile(new URL("./espalier.wasm", import.meta.url))));
