import { putStructs } from "./c/layout.js";
import type { Memory } from "./c/memory.js";
import * as structs from "./c/structs.js";
import { EspalierError } from "./error.js";
import type { Bytes, Pack } from "./types.js";
import { unzip } from "./unzip.js";

export interface UnpackedPack {
    name: string;
    files: ReadonlyMap<string, Bytes>;
    /** 0 if it came as files. */
    zipSize: number;
}

const toArray = (bytes: Bytes) => (ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes));

export function unpackAll(packs: readonly Pack[]): Promise<UnpackedPack[]> {
    return Promise.all(
        packs.map(async (pack, index) => {
            const named = "byteLength" in pack ? { bytes: pack } : pack;
            const name = named.name ?? `pack ${index + 1}`;
            if ("files" in named) return { name, files: named.files, zipSize: 0 };
            return { name, files: await unzip(name, toArray(named.bytes)), zipSize: named.bytes.byteLength };
        }),
    );
}

/** Hands packs to a call that loads them, and throws the reasons that it gives if it returns `failed`. */
export function handOver(
    memory: Memory,
    packs: readonly UnpackedPack[],
    failed: number,
    call: (packs: number, error: number, capacity: number) => number,
): number {
    const putFile = ([path, bytes]: [string, Bytes]) => ({
        name: memory.putText(path), bytes: memory.putBytes(toArray(bytes)), size: bytes.byteLength,
    });
    const putPack = ({ name, files, zipSize }: UnpackedPack) => ({
        name: memory.putText(name),
        files: putStructs(memory, structs.file, Array.from(files, putFile)),
        fileCount: files.size,
        zipSize,
    });
    return memory.scope(() => {
        const capacity = 1 << 16;
        const error = memory.allocate(capacity);
        const result = call(putStructs(memory, structs.unzippedPack, packs.map(putPack)), error, capacity);
        if (result === failed) throw new EspalierError(memory.textAt(error));
        return result;
    });
}
