import { Game } from "./game.js";

function bytesOf(id: string): Uint8Array<ArrayBuffer> {
    const text = atob(document.getElementById(id)?.textContent ?? "");
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; ++index) bytes[index] = text.charCodeAt(index);
    return bytes;
}

/** The game of an exported page, which holds the gzipped module and the pack in base64. */
export async function loadEmbeddedGame(): Promise<Game> {
    const module = new Response(bytesOf("runtime")).body?.pipeThrough(new DecompressionStream("gzip"));
    return Game.load(await new Response(module).arrayBuffer(), [bytesOf("pack")]);
}
