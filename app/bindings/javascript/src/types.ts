// What the runtime gives, as plain data. Entries are named by their index, from 0.
// Each list of words is in the order of its enum in espalier.h.

export const kinds = [
    "mod", "discipline", "skill", "spellbar", "element", "rule", "spell", "tag", "stat", "build",
] as const;
export const shapes = ["grid", "web"] as const;
export const directions = ["down", "up", "right", "left"] as const;
export const frames = ["card", "circle", "square", "diamond", "hexagon"] as const;
export const sizes = ["small", "normal", "large"] as const;
export const linkKinds = ["requires", "requires-any", "excludes", "neighbour"] as const;
export const standings = ["locked", "available", "owned", "mastered"] as const;
export const obstacleKinds = [
    "top-rank", "requires", "requires-any", "excluded", "min-spent", "needs", "budget", "points", "not-owned",
    "needed-by", "no-way-in", "other-start", "tag-count", "tag-max", "permanent",
] as const;
export const obstacleOwners = ["skill", "tier", "discipline"] as const;
export const fixKinds = ["combine", "cancel", "absorb", "limit", "overflow"] as const;

/** A kind of entry. The spellbar is one entry, at index 0. */
export type Kind = (typeof kinds)[number];
export type Shape = (typeof shapes)[number];
export type Direction = (typeof directions)[number];
export type Frame = (typeof frames)[number];
export type Size = (typeof sizes)[number];
export type LinkKind = (typeof linkKinds)[number];
export type Standing = (typeof standings)[number];
export type ObstacleKind = (typeof obstacleKinds)[number];
export type ObstacleOwner = (typeof obstacleOwners)[number];
export type FixKind = (typeof fixKinds)[number];
export type Action = "appear" | "grow" | "move" | "hide" | "morph" | "pulse" | "burst" | "fade" | "slide" | "leave";

export type Bytes = Uint8Array | ArrayBuffer;

/** An `.espack` as it was exported, or its files by their paths in it. The name is for messages. */
export type Pack = Bytes | { name?: string; bytes: Bytes } | { name?: string; files: ReadonlyMap<string, Bytes> };

/** In sub-grid units, y downward, from the top left corner of the tree. */
export interface Point {
    x: number;
    y: number;
}

export interface Rect extends Point {
    width: number;
    height: number;
}

export interface TreeNode extends Point {
    skill: number;
    depth: number;
    /** In a web, `row` and `slot` are -1. */
    row: number;
    slot: number;
    side: number;
}

export interface Arrow {
    from: number;
    to: number;
    /** It is one of several ways in, as a link between neighbours is. */
    anyOf: boolean;
    points: Point[];
}

export interface Band {
    /** Of the tier; `Game.bandName` translates it. */
    name: string;
    top: number;
    bottom: number;
}

export interface Tree {
    width: number;
    height: number;
    nodes: TreeNode[];
    arrows: Arrow[];
    /** None if the tree grows sideways; see `Drawing.bands`. */
    bands: Band[];
}

export interface Look {
    frame: Frame;
    size: Size;
    /** 0xRRGGBB */
    color: number | undefined;
}

export interface Link {
    from: number;
    to: number;
    kind: LinkKind;
    /** That `from` must have. */
    rank: number;
    /** Links with the same number are needed together. */
    wayIn: number | undefined;
    twoWay: boolean;
    /** If not, show it as a badge. */
    isArrow: boolean;
}

/** The rest of what there is to draw of a tree. */
export interface Drawing {
    shape: Shape;
    direction: Direction;
    straightLines: boolean;
    /** Where the tree lies in the coordinates of pins and of layout.json. */
    bounds: Rect;
    /** One for each node. */
    looks: Look[];
    /** One for each arrow. In a web, an arrow runs from centre to centre. */
    links: Link[];
    /** Of the tiers, in any direction. */
    bands: Rect[];
}

export interface Price {
    pool: string;
    amount: number;
}

export interface SkillState {
    standing: Standing;
    rank: number;
    ranks: number;
    /** In the discipline's own pool; 0 at the top rank. */
    nextCost: number;
    canUnlock: boolean;
    visible: boolean;
}

/** For a game to put in its own words. espalier.h tells which members each kind uses. */
export interface Obstacle {
    kind: ObstacleKind;
    /** Whose rule it is. */
    owner: ObstacleOwner;
    skill: number | undefined;
    tag: number | undefined;
    /** Of a counter or a pool; or "". */
    name: string;
    /** The id of the skill's tier, for `Game.tierName`; or "". */
    tier: string;
    needed: number;
    have: number;
}

/** The cheapest purchases that end with a skill's next rank. */
export interface Path {
    /** A skill for each rank, in order. */
    takes: number[];
    prices: Price[];
    affordable: boolean;
}

/** What an owned skill, or its option, does to a stat. */
export interface Source {
    skill: number;
    option: number | undefined;
    add: number;
    percent: number;
    times: number;
}

export interface Cast {
    /** None if the elements are cast raw. */
    spell: number | undefined;
    elements: number[];
}

/** An element on the animated bar. */
export interface Token {
    id: number;
    element: number;
    /** The element to cross-fade to by `progress`. */
    becoming: number | undefined;
    /** None while it rests. */
    action: Action | undefined;
    progress: number;
    /** Of its centre, in slots: the first slot's is 0.5. */
    position: number;
    /** In slots. */
    size: number;
    opacity: number;
}

/** The rest of how a token is drawn. */
export interface Pose {
    /** Its id. */
    token: number;
    /** In slots above the bar. */
    lift: number;
    /** From 0 to 1. */
    glow: number;
    /** It was cast or cleared, though its merges may still be playing. */
    leaving: boolean;
}

/** An element without an icon is its letters in white, on a disc of `ground` with a rim of `color`, both 0xRRGGBB. */
export interface ElementLook {
    color: number;
    ground: number;
    letters: string;
}

/** One change that a press made to the bar. */
export interface Fix {
    kind: FixKind;
    /** None for an overflow. */
    rule: number | undefined;
    /** The element that was made by combining. */
    product: number | undefined;
    /** The bar before the change, with the element pressed. */
    elements: number[];
    /** A bit for each of those that took part; the oldest is the lowest. */
    parts: number;
    /** Likewise for those that went. */
    removed: number;
}

/** An animation that has played to its end: the moment for a sound or an effect. */
export interface Landing {
    action: Action;
    token: number;
    /** For "morph", the product. */
    element: number;
    /** The kind and the rule of the fix that it shows. */
    kind: FixKind | undefined;
    rule: number | undefined;
    /** True once for each fix. */
    endsFix: boolean;
    position: number;
    lift: number;
}
