import { EspalierError } from "../error.js";
import { type CType, readArray, toInt } from "./layout.js";
import { type Allocator, Memory, nullPointer } from "./memory.js";
import { signatures } from "./signatures.js";

/** What JavaScript passes and gets for each word of a signature. */
interface Values {
    bool: boolean;
    double: number;
    int: number;
    int64: number;
    pointer: number;
    size: number;
    text: string | undefined;
    void: undefined;
}

type Word = keyof Values;
type FunctionOf<Signature> = Signature extends readonly [infer Result extends Word, ...infer Taken extends Word[]]
    ? (...values: { [Index in keyof Taken]: Values[Taken[Index]] }) => Values[Result]
    : never;

export type Functions = { readonly [Name in keyof typeof signatures]: FunctionOf<(typeof signatures)[Name]> };

/** espalier.wasm, compiled or as its bytes. */
export type Runtime = WebAssembly.Module | BufferSource;

function toInt64(value: number): bigint {
    if (!Number.isSafeInteger(value)) throw new EspalierError(`${value} is no whole number of up to 53 bits`);
    return BigInt(value);
}

/** WebAssembly would take `undefined` or 0.5 for the index 0, so ints are checked. */
function toC(memory: Memory, word: Word, value: unknown): unknown {
    switch (word) {
        case "int": return toInt(value as number);
        case "int64": return toInt64(value as number);
        case "text": return typeof value === "string" ? memory.putText(value) : nullPointer;
        default: return value;
    }
}

function fromC(memory: Memory, word: Word, value: number): unknown {
    switch (word) {
        case "bool": return value !== 0;
        case "int64": return Number(value as number | bigint);
        case "pointer": return value >>> 0;
        case "text": return value === nullPointer ? undefined : memory.textAt(value >>> 0);
        default: return value;
    }
}

/** The C library links a few calls to the system. There is none: the environment is empty, and all else fails. */
function absentSystem(module: WebAssembly.Module, memory: () => Memory): WebAssembly.Imports {
    const notSupported = 52;
    const calls = WebAssembly.Module.imports(module).map(({ name }) => [name, () => notSupported] as const);
    const sizeEnvironment = (...sizes: number[]) => {
        for (const size of sizes) memory().view.setUint32(size, 0);
        return 0;
    };
    return { wasi_snapshot_preview1: { ...Object.fromEntries(calls), environ_sizes_get: sizeEnvironment } };
}

/** One instance of the module. Each game has its own, whose memory goes when the game and its players are collected. */
export class Library {
    readonly memory: Memory;
    readonly c: Functions;

    static async instantiate(runtime: Runtime): Promise<Library> {
        const module = runtime instanceof WebAssembly.Module ? runtime : await WebAssembly.compile(runtime);
        const { exports } = await WebAssembly.instantiate(module, absentSystem(module, () => memory));
        const memory: Memory = new Memory(exports as unknown as Allocator);
        return new Library(exports, memory);
    }

    private constructor(exports: WebAssembly.Exports, memory: Memory) {
        const bind = (name: string, [result, ...taken]: readonly [Word, ...Word[]]) => {
            const exported = exports[name] as (...values: unknown[]) => number;
            const call = (...values: unknown[]) =>
                fromC(memory, result, exported(...taken.map((word, index) => toC(memory, word, values[index]))));
            return taken.includes("text") ? (...values: unknown[]) => memory.scope(() => call(...values)) : call;
        };
        this.memory = memory;
        this.c = Object.fromEntries(
            Object.entries(signatures).map(([name, signature]) => [name, bind(name, signature)]),
        ) as Functions;
        bind("_initialize", ["void"])();
    }

    /** What a call writes through a pointer, unless it fails. */
    output<T>(type: CType<T>, call: (address: number) => boolean): T | undefined {
        return this.memory.scope(() => {
            const address = this.memory.allocate(type.size);
            return call(address) ? type.read(this.memory, address) : undefined;
        });
    }

    /** All that a call with a capacity gives, unless it fails. Most lists are short, and take one call. */
    list<T>(type: CType<T>, call: (address: number, capacity: number) => number, capacity = 64): T[] | undefined {
        return this.memory.scope(() => {
            const address = this.memory.allocate(type.size * capacity);
            const count = call(address, capacity);
            if (count > capacity) return this.list(type, call, count);
            return count < 0 ? undefined : readArray(this.memory, type, address, count);
        });
    }
}

/** For a call that fails only on an index or an id that names nothing. */
export function found<T>(value: T | undefined, what: string): T {
    if (value === undefined) throw new EspalierError(`there is no such ${what}`);
    return value;
}
