// The file that `espalier export --target web` writes. tests/web plays it.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { Game } from "espalier";
import { unzip } from "../../app/bindings/javascript/src/unzip.js";
import { exported, inSourceTree, loadGame, makeScratch } from "../support/node.js";
import { exportOf } from "./mods.js";

const asWeb = ["--target", "web"];

function textAfter(page: Buffer, tag: string, end = "</"): string {
    const start = page.indexOf(tag);
    assert.ok(start >= 0, `the page lacks ${tag}`);
    return page.toString("utf8", start + tag.length, page.indexOf(end, start));
}

function embedded(page: Buffer, id: string): Buffer {
    const text = textAfter(page, `id="${id}">`);
    const bytes = Buffer.from(text, "base64");
    assert.equal(bytes.toString("base64"), text);
    return bytes;
}

test("a page holds a runtime and every mod, with nothing that the runtime does not read", async () => {
    const addOn = inSourceTree("app/examples/tidewater-whaling");
    const page = exported(addOn, "--alone", ...asWeb);
    const inPage = await Game.load(new Uint8Array(gunzipSync(embedded(page, "runtime"))), [embedded(page, "pack")]);
    const inPack = await loadGame(exported(addOn));
    const shown = (game: Game) => [
        Array.from({ length: game.count("discipline") }, (_, index) => [game.tree(index), game.drawing(index)]),
        Array.from({ length: game.count("skill") }, (_, index) =>
            [game.name("skill", index, "de"), game.icon("skill", index)]),
    ];
    assert.deepEqual(shown(inPage), shown(inPack));
    assert.equal(textAfter(page, "<title>"), inPack.name("mod", inPack.count("mod") - 1));

    assert.doesNotMatch(embedded(page, "pack").toString("latin1"), /content\.json|layout\.json|\/files\//);
    assert.ok((await unzip("pack", embedded(page, "pack"))).has("mods/tidewater/images/icons/knot.svg.png"));
});

test("the same mods give the same bytes", () => {
    const [original, copy] = [inSourceTree("app/examples/arcana"), makeScratch()];
    cpSync(original, copy, { recursive: true });
    assert.ok(exported(copy, ...asWeb).equals(exported(original, ...asWeb)));
});

test("a mod's name stays text", () => {
    const page = exportOf(`mod: {id: m, name: "</title><script>x</script> &lt; @PACK@ é"}`, ...asWeb);
    assert.equal(textAfter(page, "<title>"), "&lt;/title>&lt;script>x&lt;/script> &amp;lt; @PACK@ é");
    assert.equal(embedded(page, "pack").toString("latin1", 0, 2), "PK");
});

test("the policy lets in the page's own script and style, and nothing from a network", () => {
    const page = exportOf("mod: {id: m}", ...asWeb);
    const hashOf = (tag: string) =>
        `'sha256-${createHash("sha256").update(textAfter(page, `<${tag}>`, `</${tag}>`)).digest("base64")}'`;
    assert.deepEqual(textAfter(page, '"Content-Security-Policy" content="', '">').split("; ").slice(0, 4), [
        "default-src 'none'",
        `script-src ${hashOf("script")} 'wasm-unsafe-eval'`,
        `style-src ${hashOf("style")}`,
        "img-src blob: data:",
    ]);
});

test("a page without icons is under 1.5 MB", () => {
    const skills = Array.from({ length: 200 }, (_, index) => `{id: s${index}, discipline: d}`);
    const page = exportOf(`mod: {id: m}\ndisciplines: [{id: d}]\nskills: [${skills.join()}]`, ...asWeb);
    assert.ok(page.length < 1_500_000, `it has ${page.length} bytes`);
});
