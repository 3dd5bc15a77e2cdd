import { EspalierError } from "../error.js";
import { nullPointer } from "./memory.js";

/** A pointer that the runtime owns, which cannot be used once it is freed. */
export class Handle {
    #address: number;
    readonly #what: string;
    readonly #free: (address: number) => void;

    constructor(what: string, address: number, free: (address: number) => void) {
        this.#what = what;
        this.#address = address;
        this.#free = free;
    }

    get address(): number {
        if (this.#address === nullPointer) throw new EspalierError(`the ${this.#what} was disposed of`);
        return this.#address;
    }

    free(): void {
        this.#free(this.#address);
        this.#address = nullPointer;
    }
}
