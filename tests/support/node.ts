// What the tests in TypeScript share. espalier_node_test sets the environment that this reads.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Game, type Pack } from "espalier";

export function setting(name: string): string {
    const value = process.env[name];
    if (!value) throw new Error(`${name} is not set; run this test through CTest`);
    return value;
}

export const inSourceTree = (...path: string[]) => join(setting("ESPALIER_SOURCE_DIR"), ...path);

/** A new folder outside the checkout, which goes when the test ends. */
export function makeScratch(): string {
    const folder = mkdtempSync(join(tmpdir(), "espalier-"));
    process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
    return folder;
}

/** What a program prints. Throws if it fails. */
export function run(program: string, words: readonly string[], folder?: string): string {
    return execFileSync(program, words, { cwd: folder, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

let exportFolder: string | undefined;

/** The file that `espalier export` writes. */
export function exported(...words: string[]): Buffer {
    const file = join((exportFolder ??= makeScratch()), "exported");
    run(setting("ESPALIER"), ["export", ...words, "-o", file]);
    return readFileSync(file);
}

let runtime: WebAssembly.Module | undefined;

export async function loadGame(...packs: Pack[]): Promise<Game> {
    runtime ??= await WebAssembly.compile(readFileSync(setting("ESPALIER_WASM")));
    return Game.load(runtime, packs);
}
