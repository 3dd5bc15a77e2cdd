// Has a compiler for wasm32 hold the package's structs, enums and signatures to the runtime's headers.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Struct } from "../../app/bindings/javascript/src/c/layout.js";
import { signatures } from "../../app/bindings/javascript/src/c/signatures.js";
import * as structs from "../../app/bindings/javascript/src/c/structs.js";
import * as words from "../../app/bindings/javascript/src/types.js";
import { inSourceTree, setting } from "../support/node.js";

const headers = ["espalier.h", "unzipped.h"]
    .map((name) => readFileSync(inSourceTree("model/runtime", name), "utf8"))
    .join("\n")
    .replace(/\/\*.*?\*\//gs, "");

const namesIn = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([name]) => name);
const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** What the compiler objects to. */
function complaintsAbout(conditions: string[]): string {
    const assertions = conditions.map((condition) => `_Static_assert(${condition}, "");`);
    const source = ['#include "model/runtime/unzipped.h"', ...assertions].join("\n");
    const options = ["--target=wasm32", "-ffreestanding", "-fsyntax-only", "-I", inSourceTree(), "-x", "c", "-"];
    const compiler = spawnSync(setting("ESPALIER_CLANG"), options, { input: source, encoding: "utf8" });
    assert.ifError(compiler.error);
    return compiler.stderr;
}

test("the compiler tells a wrong layout", () => {
    assert.match(complaintsAbout(["sizeof(EspalierPrice) == 12"]), /static assertion failed/);
});

test("each struct has the header's members, with their types and places", () => {
    const bound = Object.values<unknown>(structs).filter((one) => typeof one === "object") as Struct<unknown>[];
    const conditions = bound.flatMap(({ name, size, members }) => [
        `sizeof(${name}) == ${size}`,
        ...members.flatMap(({ key, offset, type }) => [
            `offsetof(${name}, ${snakeCase(key)}) == ${offset}`,
            `__builtin_types_compatible_p(__typeof__(((${name}*)0)->${snakeCase(key)}), ${type.name})`,
        ]),
    ]);
    assert.equal(complaintsAbout(conditions), "");

    // A member that is left out may lie in padding, where no size or place shows it.
    const declared = Array.from(headers.matchAll(/typedef struct (\w+) \{(.*?)\}/gs))
        .filter(([, name]) => name !== "EspalierPack" && name !== "EspalierUnpackedPack")
        .map(([, name, body = ""]) => [name, namesIn(body, /[,;]/g).length] as const);
    assert.deepEqual(new Map(bound.map(({ name, members }) => [name, members.length])), new Map(declared));
});

test("each list of words is its enum", () => {
    const prefixes = new Map<unknown, string>([[words.linkKinds, "LINK_"], [words.obstacleOwners, "OF_"]]);
    const bound = Object.values(words).map((list) =>
        list.map((word) => `ESPALIER_${prefixes.get(list) ?? ""}${word.toUpperCase().replaceAll("-", "_")}`));
    const declared = namesIn(headers, /enum \{.*?\}/gs).map((body) => namesIn(body, /ESPALIER_\w+/g));
    assert.deepEqual(bound.map(String).sort(), declared.map(String).sort());
    assert.equal(complaintsAbout(bound.flatMap((names) => names.map((name, value) => `${name} == ${value}`))), "");
});

test("each function has the header's signature, and the module has it", () => {
    const wordFor = (type: string) =>
        type === "const char*" ? "text" : type.endsWith("*") ? "pointer" : type.replace(/_t$/, "");
    const declared = Array.from(headers.matchAll(/^(?:ESPALIER_API )?(\w[\w *]*) (espalier_\w+)\((.*?)\);/gms))
        .filter(([, , name = ""]) => !/^espalier_(re)?load(_unpacked)?$/.test(name))
        .map(([, result = "", name, taken = ""]) => {
            const types = [result, ...taken.split(",").map((parameter) => parameter.replace(/\w+$/, "").trim())];
            return [name, types.map(wordFor)] as const;
        });
    assert.deepEqual(signatures, Object.fromEntries(declared));

    const module = new WebAssembly.Module(readFileSync(setting("ESPALIER_WASM")));
    const exports = WebAssembly.Module.exports(module).map(({ name }) => name);
    assert.deepEqual(Object.keys(signatures).filter((name) => !exports.includes(name)), []);
});

test("a game or a player calls each function", () => {
    const classes = ["game.ts", "player.ts"].map((name) =>
        readFileSync(inSourceTree("app/bindings/javascript/src", name), "utf8"));
    assert.deepEqual(new Set(namesIn(classes.join(), /(?<=c\.)espalier_\w+/g)), new Set(Object.keys(signatures)));
});
