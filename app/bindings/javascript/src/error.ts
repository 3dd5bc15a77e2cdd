/** A refusal by the runtime, in its own words: of a pack, a purchase, a saved game, or an index that names nothing. */
export class EspalierError extends Error {
    override readonly name = "EspalierError";
}
