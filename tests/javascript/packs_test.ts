import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { unzip } from "../../app/bindings/javascript/src/unzip.js";
import { exported, inSourceTree, loadGame } from "../support/node.js";
import { exportOf } from "./mods.js";

interface Member {
    name: string;
    bytes: Uint8Array;
    /** What the zip declares, where that is not the truth. */
    size?: number;
    method?: number;
}

function zipOf(members: Member[]): Buffer {
    const files: Buffer[] = [];
    const directory: Buffer[] = [];
    let offset = 0;
    for (const { name, bytes, size = bytes.length, method = 8 } of members) {
        const gzip = gzipSync(bytes);
        const packed = method === 0 ? bytes : gzip.subarray(10, -8);
        const entry = Buffer.alloc(46);
        entry.write("PK\x01\x02");
        entry.writeUInt16LE(method, 10);
        gzip.copy(entry, 16, gzip.length - 8, gzip.length - 4);
        entry.writeUInt32LE(packed.length, 20);
        entry.writeUInt32LE(size, 24);
        entry.writeUInt16LE(Buffer.byteLength(name), 28);
        entry.writeUInt32LE(offset, 42);
        const file = Buffer.concat([Buffer.from("PK\x03\x04"), entry.subarray(6, 32), Buffer.from(name), packed]);
        files.push(file);
        directory.push(entry, Buffer.from(name));
        offset += file.length;
    }
    const end = Buffer.alloc(22);
    end.write("PK\x05\x06");
    end.writeUInt16LE(members.length, 8);
    end.writeUInt16LE(members.length, 10);
    end.writeUInt32LE(Buffer.concat(directory).length, 12);
    end.writeUInt32LE(offset, 16);
    return Buffer.concat([...files, ...directory, end]);
}

const pack = exportOf("mod: {id: m}\ndisciplines: [{id: d}]\nskills: [{id: a, discipline: d, name: Oars}]");
const files = await unzip("pack", pack);
const members = Array.from(files, ([name, bytes]): Member => ({ name, bytes }));
const entries = "mods/m/entries-1.json";
const changed = (change: Partial<Member>) =>
    zipOf(members.map((member) => (member.name === entries ? { ...member, ...change } : member)));
const refuses = (bytes: Uint8Array, message: RegExp) =>
    assert.rejects(loadGame({ name: "odd", bytes }), { name: "EspalierError", message });

test("a pack loads in each of its forms", async () => {
    const rezipped = zipOf([{ name: "mods/", bytes: Buffer.of() }, ...members.map((one) => ({ ...one, method: 0 }))]);
    const withinMore = Buffer.concat([Buffer.of(1), pack, Buffer.of(1)]).subarray(1, -1);
    for (const form of [pack, new Uint8Array(pack).buffer, { bytes: pack }, { files }, rezipped, withinMore])
        assert.equal((await loadGame(form)).name("skill", 0), "Oars");
});

test("an add-on loads with its base, and with its icons", async () => {
    const base = exported(inSourceTree("app/examples/tidewater"));
    const addOn = exported(inSourceTree("app/examples/tidewater-whaling"), "--alone");
    await refuses(addOn, /^odd.*\[missing-dependency\]/);
    const game = await loadGame(addOn, base);
    assert.equal(game.count("mod"), (await loadGame(base)).count("mod") + 1);
    const last = game.count("skill") - 1;
    assert.equal(Buffer.from(game.icon("skill", last) ?? []).toString("latin1", 1, 4), "PNG");
});

test("what is no pack is refused by name", async () => {
    await refuses(Buffer.of(), /^odd: this is no zip file/);
    await refuses(pack.subarray(0, -1), /^odd: this is no zip file/);
    await refuses(zipOf([]), /has no manifest\.json/);
    await refuses(changed({ method: 12 }), /entries-1\.json: .* another method/);
    await refuses(zipOf([...members, { name: "../up", bytes: Buffer.of() }]), /\[unsafe-path\]/);
});

test("no damaged byte changes what is unzipped unnoticed", async () => {
    for (const zip of [changed({}), changed({ method: 0 })]) {
        for (let at = 0; at < zip.length; ++at) {
            const damaged = Uint8Array.from(zip, (byte, index) => (index === at ? byte ^ 0x55 : byte));
            const read = await unzip("odd", damaged).catch((error: unknown) => {
                assert.match(String(error), /^EspalierError: odd/);
                return undefined;
            });
            const bytes = read?.get(entries);
            if (bytes) assert.deepEqual(bytes, files.get(entries), `at ${at}`);
        }
    }
});

test("a zip is held to the packs' limits", async () => {
    await refuses(changed({ size: (32 << 20) + 1 }), /larger than 32 MiB/);
    await refuses(changed({ size: (512 << 20) + 1 }), /more than 512 MiB/);
    await refuses(changed({ bytes: Buffer.alloc(1 << 24), size: 9 }), /the file is damaged/);

    const manyValues = Buffer.from(`{"mod": {"id": "m"}, "other": [${"0,".repeat(1_100_000)}0]}`);
    await refuses(changed({ bytes: manyValues }), /more values.*\[limit\]/);
});
