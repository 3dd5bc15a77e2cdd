import { EspalierError } from "./error.js";

// As in model/content/limits.h. The runtime checks them too, but it sees a file only once it is unpacked.
const mebibyte = 1 << 20;
const mostFileMebibytes = 32;
const mostUnpackedMebibytes = 512;

interface Entry {
    name: string;
    method: number;
    checksum: number;
    size: number;
    packed: Uint8Array;
}

const stored = 0;
const deflated = 8;

/** The zip's central directory, or nothing if that is missing or points outside the zip. */
function entriesOf(zip: Uint8Array): Entry[] | undefined {
    const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
    const u16 = (at: number) => view.getUint16(at, true);
    const u32 = (at: number) => view.getUint32(at, true);
    const decoder = new TextDecoder();
    const signatures = { end: 0x06054b50, entry: 0x02014b50, file: 0x04034b50 };
    const lengths = { end: 22, entry: 46, file: 30 };

    let end = zip.length - lengths.end;
    const earliestEnd = Math.max(end - 0xffff, 0);
    while (end >= earliestEnd && u32(end) !== signatures.end) --end;
    if (end < earliestEnd) return undefined;

    const entries: Entry[] = [];
    // The directory's size tells where it ends, since its count stops at 65,535.
    for (let at = u32(end + 16); at < u32(end + 16) + u32(end + 12); ) {
        if (at + lengths.entry > end || u32(at) !== signatures.entry) return undefined;
        const file = u32(at + 42);
        if (file + lengths.file > end || u32(file) !== signatures.file) return undefined;
        const start = file + lengths.file + u16(file + 26) + u16(file + 28);
        const nameEnd = at + lengths.entry + u16(at + 28);
        entries.push({
            name: decoder.decode(zip.subarray(at + lengths.entry, nameEnd)),
            method: u16(at + 10),
            checksum: u32(at + 16),
            size: u32(at + 24),
            packed: zip.subarray(start, start + u32(at + 20)),
        });
        at = nameEnd + u16(at + 30) + u16(at + 32);
    }
    return entries;
}

const crcTable = Int32Array.from({ length: 256 }, (_, crc) => {
    for (let bit = 0; bit < 8; ++bit) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
    return crc;
});

/** Icons are stored as they are. A stream for each would take longer than loading the game. */
function checked({ checksum, size, packed }: Entry): Uint8Array | undefined {
    let crc = -1;
    for (const byte of packed) crc = (crcTable[(crc ^ byte) & 0xff] ?? 0) ^ (crc >>> 8);
    return packed.length === size && ~crc >>> 0 === checksum ? packed : undefined;
}

/** A deflated entry as gzip, which Node 18 reads too, and whose checksum and size the platform compares. */
function* asGzip({ checksum, size, packed }: Entry): Generator<Uint8Array> {
    // A stream unpacks each piece whole, so small ones keep a lying entry from filling the memory.
    const pieceBytes = 1 << 14;
    yield Uint8Array.of(0x1f, 0x8b, deflated, 0, 0, 0, 0, 0, 0, 0xff);
    for (let at = 0; at < packed.length; at += pieceBytes) yield packed.subarray(at, at + pieceBytes);
    yield new Uint8Array(Uint32Array.of(checksum, size).buffer);
}

/** Nothing if the entry is damaged, or is not of the size that it declares. */
async function inflated(entry: Entry): Promise<Uint8Array | undefined> {
    const pieces = asGzip(entry);
    const source = new ReadableStream<BufferSource>({
        pull(controller) {
            const next = pieces.next();
            if (next.done) controller.close();
            else controller.enqueue(next.value as BufferSource);
        },
    });
    const reader = source.pipeThrough(new DecompressionStream("gzip")).getReader();
    const bytes = new Uint8Array(entry.size);
    let filled = 0;
    try {
        for (let next = await reader.read(); !next.done; next = await reader.read()) {
            bytes.set(next.value, filled);
            filled += next.value.length;
        }
    } catch {
        return undefined;
    }
    return filled === entry.size ? bytes : undefined;
}

/** The files of a pack that the runtime reads. The zip may be hostile: none is unpacked past its declared size. */
export async function unzip(name: string, zip: Uint8Array): Promise<Map<string, Uint8Array>> {
    const entries = entriesOf(zip);
    if (!entries) throw new EspalierError(`${name}: this is no zip file, or it is damaged or cut short`);
    if (entries.reduce((total, { size }) => total + size, 0) > mostUnpackedMebibytes * mebibyte)
        throw new EspalierError(`${name}: the pack unpacks to more than ${mostUnpackedMebibytes} MiB`);

    const forJsonReaders = ["content.json", "layout.json", "translations.json"];
    const needed = entries.filter((entry) => !entry.name.endsWith("/") && !forJsonReaders.includes(entry.name));
    const refusal = (entry: Entry, reason: string) => new EspalierError(`${name}/${entry.name}: ${reason}`);
    const read = async (entry: Entry) => {
        if (entry.size > mostFileMebibytes * mebibyte)
            throw refusal(entry, `the file is larger than ${mostFileMebibytes} MiB`);
        if (entry.method !== stored && entry.method !== deflated)
            throw refusal(entry, "the file is compressed by another method than deflate");
        const bytes = entry.method === stored ? checked(entry) : await inflated(entry);
        if (!bytes) throw refusal(entry, "the file is damaged");
        return [entry.name, bytes] as const;
    };

    const files = new Map<string, Uint8Array>();
    const atOnce = 16;
    for (let first = 0; first < needed.length; first += atOnce) {
        for (const [path, bytes] of await Promise.all(needed.slice(first, first + atOnce).map(read)))
            files.set(path, files.get(path) ?? bytes);
    }
    return files;
}
