import { EspalierError } from "../error.js";

export const nullPointer = 0;

export interface Allocator {
    memory: WebAssembly.Memory;
    malloc(size: number): number;
    free(address: number): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The module's memory, with room for arguments and results that lasts as long as a scope. */
export class Memory {
    readonly #allocator: Allocator;
    readonly #blocks: number[] = [];
    #bytes = new Uint8Array();
    #view = new DataView(this.#bytes.buffer);

    constructor(allocator: Allocator) {
        this.#allocator = allocator;
    }

    get bytes(): Uint8Array {
        this.#followGrowth();
        return this.#bytes;
    }

    get view(): DataView {
        this.#followGrowth();
        return this.#view;
    }

    /** Frees all that `work` allocates. */
    scope<T>(work: () => T): T {
        const kept = this.#blocks.length;
        try {
            return work();
        } finally {
            for (const block of this.#blocks.splice(kept)) this.#allocator.free(block);
        }
    }

    allocate(size: number): number {
        const address = this.#allocator.malloc(Math.max(size, 1)) >>> 0;
        if (address === nullPointer) throw new EspalierError("memory ran out");
        this.#blocks.push(address);
        return address;
    }

    putBytes(bytes: Uint8Array): number {
        const address = this.allocate(bytes.length);
        this.bytes.set(bytes, address);
        return address;
    }

    putText(text: string): number {
        if (text.includes("\0")) throw new EspalierError("text cannot hold a null character");
        return this.putBytes(encoder.encode(text + "\0"));
    }

    textAt(address: number): string {
        const bytes = this.bytes;
        return decoder.decode(bytes.subarray(address, bytes.indexOf(0, address)));
    }

    /** A memory that grows empties every view of it. */
    #followGrowth(): void {
        if (this.#bytes.length > 0) return;
        this.#bytes = new Uint8Array(this.#allocator.memory.buffer);
        this.#view = new DataView(this.#bytes.buffer);
    }
}
