import { Game } from "./game.js";
import type { Pack } from "./types.js";

/** Loads games with one module, which is read and compiled when it is first needed. */
export function loaderOf(readModule: () => Promise<BufferSource>): (packs: readonly Pack[]) => Promise<Game> {
    let module: WebAssembly.Module | undefined;
    return async (packs) => {
        module ??= await WebAssembly.compile(await readModule());
        return Game.load(module, packs);
    };
}
