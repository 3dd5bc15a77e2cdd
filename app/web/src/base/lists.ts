const MOST_LISTED = 6;

export function indices(count: number): number[] {
    return Array.from({ length: count }, (_, index) => index);
}

/** As in "a, b and c". A long list is cut short. */
export function listed(items: readonly string[], last: "and" | "or" = "and"): string {
    const shown =
        items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED), `${items.length - MOST_LISTED} more`] : items;
    return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${last} ${shown.slice(-1).join("")}`;
}

export function grouped<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
    const groups = new Map<Key, Item[]>();
    for (const item of items) cached(groups, keyOf(item), () => []).push(item);
    return groups;
}

export function cached<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
    if (!cache.has(key)) cache.set(key, make());
    return cache.get(key) as Value;
}
