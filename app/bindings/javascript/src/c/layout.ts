// C's types as they lie in the memory of wasm32.
import { EspalierError } from "../error.js";
import type { Memory } from "./memory.js";

export interface CType<T> {
    /** As C spells it. A test holds every struct's members to the header by this. */
    readonly name: string;
    readonly size: number;
    readonly alignment: number;
    readonly read: (memory: Memory, address: number) => T;
}

function scalar<T>(name: string, size: number, read: (view: DataView, address: number) => T): CType<T> {
    return { name, size, alignment: size, read: (memory, address) => read(memory.view, address) };
}

function mapped<From, To>(type: CType<From>, convert: (value: From, memory: Memory) => To): CType<To> {
    return { ...type, read: (memory, address) => convert(type.read(memory, address), memory) };
}

const unsigned = (name: string) => scalar(name, 4, (view, address) => view.getUint32(address, true));

export const bool = scalar("bool", 1, (view, address) => view.getUint8(address) !== 0);
export const int = scalar("int", 4, (view, address) => view.getInt32(address, true));
export const int64 = scalar("int64_t", 8, (view, address) => Number(view.getBigInt64(address, true)));
export const double = scalar("double", 8, (view, address) => view.getFloat64(address, true));
export const uint32 = unsigned("uint32_t");
export const size = unsigned("size_t");

export const pointer = (to: string) => unsigned(`const ${to}*`);
export const text = mapped(pointer("char"), (address, memory) => memory.textAt(address));

/** C says "none" with -1. */
export const orNone = (value: number) => (value === -1 ? undefined : value);
export const optionalInt = mapped(int, orNone);

export function enumOf<Word>(words: readonly Word[]): CType<Word> {
    return mapped(int, (value) => {
        const word = words[value];
        if (word === undefined) throw new EspalierError("the WebAssembly module is newer than this package");
        return word;
    });
}

export function optionalEnumOf<Word>(words: readonly Word[]): CType<Word | undefined> {
    return mapped(int, (value) => words[value]);
}

export function readArray<T>(memory: Memory, type: CType<T>, address: number, count: number): T[] {
    const items: T[] = [];
    for (let index = 0; index < count; ++index) items.push(type.read(memory, address + index * type.size));
    return items;
}

export function arrayOf<T>(type: CType<T>, length: number): CType<T[]> {
    return {
        name: `${type.name}[${length}]`,
        size: type.size * length,
        alignment: type.alignment,
        read: (memory, address) => readArray(memory, type, address, length),
    };
}

export function chars(length: number): CType<string> {
    return { name: `char[${length}]`, size: length, alignment: 1, read: (memory, address) => memory.textAt(address) };
}

export interface Member {
    readonly key: string;
    readonly offset: number;
    readonly type: CType<unknown>;
}

export interface Struct<T> extends CType<T> {
    readonly members: readonly Member[];
}

const roundUp = (value: number, multiple: number) => Math.ceil(value / multiple) * multiple;

/** The members are in the header's order, with its names in camel case. */
export function struct<T>(name: string, types: { [Key in keyof T]: CType<T[Key]> }): Struct<T> {
    let end = 0;
    const members = Object.entries<CType<unknown>>(types).map(([key, type]) => {
        const offset = roundUp(end, type.alignment);
        end = offset + type.size;
        return { key, offset, type };
    });
    const alignment = Math.max(...members.map(({ type }) => type.alignment));
    const read = (memory: Memory, address: number) => {
        const value: Record<string, unknown> = {};
        for (const { key, offset, type } of members) value[key] = type.read(memory, address + offset);
        return value as T;
    };
    return { name, size: roundUp(end, alignment), alignment, members, read };
}

/** Reads a struct as something handier. */
export function converted<From, To>(type: Struct<From>, convert: (value: From, memory: Memory) => To): Struct<To> {
    return { ...mapped(type, convert), members: type.members };
}

export function toInt(value: number): number {
    if (value !== (value | 0)) throw new EspalierError(`${value} is no index or whole number of 32 bits`);
    return value;
}

/** An array of ints or pointers. */
export function putInts(memory: Memory, values: readonly number[]): number {
    return memory.putBytes(new Uint8Array(Int32Array.from(values).buffer));
}

/** An array of structs whose members are ints, pointers, or arrays of them. */
export function putStructs<T extends Record<string, number | readonly number[]>>(
    memory: Memory,
    type: Struct<T>,
    values: readonly T[],
): number {
    const words = new Int32Array((type.size * values.length) / int.size);
    values.forEach((value, index) => {
        for (const { key, offset } of type.members)
            words.set([value[key] ?? 0].flat(), (index * type.size + offset) / int.size);
    });
    return memory.putBytes(new Uint8Array(words.buffer));
}
