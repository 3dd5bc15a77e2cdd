import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { exported, makeScratch } from "../support/node.js";

const folder = makeScratch();

/** What a one-file mod is exported as. */
export function exportOf(mod: string, ...options: string[]): Buffer {
    const path = join(folder, "mod.yaml");
    writeFileSync(path, mod);
    return exported(path, ...options);
}
