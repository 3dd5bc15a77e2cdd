import { Handle } from "./c/handle.js";
import { double, int, orNone, putInts, readArray, size } from "./c/layout.js";
import { found, type Functions, Library, type Runtime } from "./c/library.js";
import { nullPointer } from "./c/memory.js";
import * as structs from "./c/structs.js";
import { handOver, unpackAll } from "./packs.js";
import { Player } from "./player.js";
import type { Drawing, ElementLook, Kind, Link, Pack, Price, Tree } from "./types.js";
import { kinds } from "./types.js";

/**
 * Merged packs: their entries and their drawn trees. An index that names nothing throws an `EspalierError`.
 * A `language` is a code from `languages()`; without one, text is as the mod wrote it.
 */
export class Game {
    readonly #library: Library;
    readonly #c: Functions;
    readonly #handle: Handle;
    readonly #players = new Map<Player, Handle>();

    /** Merges the packs, and fits add-ons into the base game's arrangement. */
    static async load(runtime: Runtime, packs: readonly Pack[]): Promise<Game> {
        const [library, unpacked] = await Promise.all([Library.instantiate(runtime), unpackAll(packs)]);
        const address = handOver(library.memory, unpacked, nullPointer, (list, error, capacity) =>
            library.c.espalier_load_unzipped(list, unpacked.length, error, capacity));
        return new Game(library, address);
    }

    private constructor(library: Library, address: number) {
        this.#library = library;
        this.#c = library.c;
        this.#handle = new Handle("game", address, library.c.espalier_free);
    }

    /**
     * Swaps other packs in, and returns the number of skills refunded, which each player's `message` names. The
     * players keep their skills, supplies and bar as far as the new packs allow. If `players` is given, any other
     * goes on with the old packs. Indices are then out of date. On failure nothing changes.
     */
    async reload(packs: readonly Pack[], players?: readonly Player[]): Promise<number> {
        const unpacked = await unpackAll(packs);
        const { memory } = this.#library;
        const addresses = [...new Set(players ?? this.#players.keys())].map(
            (player) => found(this.#players.get(player), "player in this game").address);
        return handOver(memory, unpacked, -1, (list, error, capacity) =>
            this.#c.espalier_reload_unzipped(
                this.#game, list, unpacked.length, putInts(memory, addresses), addresses.length, error, capacity));
    }

    /** Frees the game now, and not when it is collected. Its players go on. */
    dispose(): void {
        this.#handle.free();
    }

    /** A player who owns nothing. The game keeps it until it is disposed of. */
    newPlayer(): Player {
        const handle = new Handle("player", this.#c.espalier_player_new(this.#game), (address) => {
            this.#players.delete(player);
            this.#c.espalier_player_free(address);
        });
        const player = new Player(this.#library, handle);
        this.#players.set(player, handle);
        return player;
    }

    count(kind: Kind): number {
        return found(orNone(this.#c.espalier_count(this.#game, kinds.indexOf(kind))), "kind of entry");
    }

    /** By present or former id, which may be bare if only one mod has it. */
    find(kind: Kind, id: string): number | undefined {
        return orNone(this.#c.espalier_find(this.#game, kinds.indexOf(kind), id));
    }

    /** Any field of the mod format, such as "id" or "data.damage": one value as plain text, a list or map as JSON. */
    field(kind: Kind, index: number, path: string): string | undefined {
        return this.#c.espalier_field(...this.#entry(kind, index), path);
    }

    /** The codes of those that have translations, sorted and in lower case. */
    languages(): string[] {
        return this.#texts(this.#c.espalier_language);
    }

    name(kind: Kind, index: number, language?: string): string {
        return found(this.#c.espalier_name(this.#game, kinds.indexOf(kind), index, language), kind);
    }

    /** With the values of that rank filled in. */
    description(kind: Kind, index: number, rank = 1, language?: string): string {
        return found(this.#c.espalier_description(this.#game, kinds.indexOf(kind), index, rank, language), kind);
    }

    /** The number that `{key}` in a description stands for: from `data`, or else from an effect. */
    number(kind: Kind, index: number, key: string, rank = 1): number | undefined {
        return this.#library.output(double, (out) =>
            this.#c.espalier_number(...this.#entry(kind, index), key, rank, out));
    }

    /** A PNG of 128 by 128 pixels. */
    icon(kind: Kind, index: number): Uint8Array<ArrayBuffer> | undefined {
        return this.#image((out) => this.#c.espalier_icon(...this.#entry(kind, index), out));
    }

    tierName(discipline: number, id: string, language?: string): string {
        return found(this.#c.espalier_tier_name(this.#game, discipline, id, language), "tier");
    }

    /** A tier's name by its place in `Drawing.bands`. */
    bandName(discipline: number, band: number, language?: string): string {
        return found(this.#c.espalier_band_name(this.#game, discipline, band, language), "band");
    }

    tree(discipline: number): Tree {
        const { memory } = this.#library;
        const tree = this.#flatTree(discipline);
        return {
            width: tree.width,
            height: tree.height,
            nodes: readArray(memory, structs.node, tree.nodes, tree.nodeCount),
            arrows: readArray(memory, structs.arrow, tree.arrows, tree.arrowCount),
            bands: readArray(memory, structs.band, tree.bands, tree.bandCount),
        };
    }

    drawing(discipline: number): Drawing {
        const { memory } = this.#library;
        const { nodeCount, arrowCount } = this.#flatTree(discipline);
        const { looks, links, bands, bandCount, ...rest } =
            structs.drawing.read(memory, this.#c.espalier_drawing(this.#game, discipline));
        return {
            ...rest,
            looks: readArray(memory, structs.look, looks, nodeCount),
            links: readArray(memory, structs.link, links, arrowCount),
            bands: readArray(memory, structs.rect, bands, bandCount),
        };
    }

    /** Every link that ends at a skill, drawn or not: its prerequisites, neighbours and exclusions. */
    links(skill: number): Link[] {
        const links = this.#library.list(structs.link, (...out) => this.#c.espalier_links(this.#game, skill, ...out));
        return found(links, "skill");
    }

    tags(skill: number): number[] {
        return found(this.#library.list(int, (...out) => this.#c.espalier_tags(this.#game, skill, ...out)), "skill");
    }

    /** Only a choice node has options. */
    optionCount(skill: number): number {
        return found(orNone(this.#c.espalier_option_count(this.#game, skill)), "skill");
    }

    optionId(skill: number, option: number): string {
        return found(this.#c.espalier_option_id(this.#game, skill, option), "option");
    }

    optionName(skill: number, option: number, language?: string): string {
        return found(this.#c.espalier_option_name(this.#game, skill, option, language), "option");
    }

    optionDescription(skill: number, option: number, rank = 1, language?: string): string {
        return found(this.#c.espalier_option_description(this.#game, skill, option, rank, language), "option");
    }

    optionIcon(skill: number, option: number): Uint8Array<ArrayBuffer> | undefined {
        this.optionId(skill, option); // throws if there is no such option, which C does not tell from having no icon
        return this.#image((out) => this.#c.espalier_option_icon(this.#game, skill, option, out));
    }

    /** The names of the pools that skills cost. */
    pools(): string[] {
        return this.#texts(this.#c.espalier_pool);
    }

    /** The names of the counters that skills need. */
    counters(): string[] {
        return this.#texts(this.#c.espalier_counter);
    }

    /** What a rank, counted from 1, takes from each pool. */
    prices(skill: number, rank = 1): Price[] {
        const prices = this.#library.list(structs.price, (...out) =>
            this.#c.espalier_prices(this.#game, skill, rank, ...out));
        return found(prices, "skill or rank");
    }

    /** A value of that stat as players read it, with its unit. */
    statText(stat: number, value: number): string {
        return found(this.#c.espalier_stat_text(this.#game, stat, value), "stat or value");
    }

    /** The ids of the cast buttons. The first is "main". */
    modes(): string[] {
        return this.#texts(this.#c.espalier_mode);
    }

    /** Empty for a mode that has none. */
    modeName(mode: number, language?: string): string {
        return found(this.#c.espalier_mode_name(this.#game, mode, language), "mode");
    }

    /** Empty for a mode that has none. */
    modeKey(mode: number): string {
        return found(this.#c.espalier_mode_key(this.#game, mode), "mode");
    }

    modeForKey(key: string): number | undefined {
        return orNone(this.#c.espalier_mode_for_key(this.#game, key));
    }

    elementForKey(key: string): number | undefined {
        return orNone(this.#c.espalier_element_for_key(this.#game, key));
    }

    elementLook(element: number, language?: string): ElementLook {
        const look = this.#library.output(structs.elementLook, (out) =>
            this.#c.espalier_element_look(this.#game, element, language, out));
        return found(look, "element");
    }

    get #game(): number {
        return this.#handle.address;
    }

    /** The first arguments of a call that may find nothing in an entry, which C does not tell from a wrong index. */
    #entry(kind: Kind, index: number): [game: number, kind: number, index: number] {
        const exists = index >= 0 && index < this.count(kind);
        return [this.#game, kinds.indexOf(kind), found(exists ? index : undefined, kind)];
    }

    #flatTree(discipline: number) {
        const address = this.#c.espalier_tree(this.#game, discipline);
        return structs.tree.read(this.#library.memory, found(address || undefined, "discipline"));
    }

    #texts(textAt: (game: number, index: number) => string | undefined): string[] {
        const texts: string[] = [];
        for (let text = textAt(this.#game, 0); text !== undefined; text = textAt(this.#game, texts.length))
            texts.push(text);
        return texts;
    }

    #image(call: (size: number) => number): Uint8Array<ArrayBuffer> | undefined {
        let address = nullPointer;
        const length = this.#library.output(size, (out) => {
            address = call(out);
            return address !== nullPointer;
        });
        return length === undefined ? undefined : this.#library.memory.bytes.slice(address, address + length);
    }
}
