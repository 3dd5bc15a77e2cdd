// The structs of espalier.h and unzipped.h.
import type * as data from "../types.js";
import {
    directions, fixKinds, frames, linkKinds, obstacleKinds, obstacleOwners, shapes, sizes, standings,
} from "../types.js";
import {
    arrayOf, bool, chars, converted, double, enumOf, int, int64, optionalEnumOf, optionalInt, pointer, readArray, size,
    struct, text, uint32,
} from "./layout.js";

export const file = struct("EspalierFile", { name: pointer("char"), bytes: pointer("void"), size });

export const unzippedPack = struct("EspalierUnzippedPack", {
    name: pointer("char"), files: pointer(file.name), fileCount: int, zipSize: size,
});

export const point = struct<data.Point>("EspalierPoint", { x: int, y: int });

export const rect = struct<data.Rect>("EspalierRect", { x: int, y: int, width: int, height: int });

export const node = struct<data.TreeNode>("EspalierNode", {
    skill: int, depth: int, row: int, slot: int, x: int, y: int, side: int,
});

export const arrow = converted(
    struct("EspalierArrow", { from: int, to: int, anyOf: bool, pointCount: int, points: pointer(point.name) }),
    ({ from, to, anyOf, pointCount, points }, memory): data.Arrow => ({
        from, to, anyOf, points: readArray(memory, point, points, pointCount),
    }),
);

export const band = struct<data.Band>("EspalierBand", { name: text, top: int, bottom: int });

export const tree = struct("EspalierTree", {
    width: int, height: int, nodeCount: int, arrowCount: int, bandCount: int,
    nodes: pointer(node.name), arrows: pointer(arrow.name), bands: pointer(band.name),
});

export const look = struct<data.Look>("EspalierLook", {
    frame: enumOf(frames), size: enumOf(sizes), color: optionalInt,
});

export const link = struct<data.Link>("EspalierLink", {
    from: int, to: int, kind: enumOf(linkKinds), rank: int, wayIn: optionalInt, twoWay: bool, isArrow: bool,
});

export const drawing = struct("EspalierDrawing", {
    shape: enumOf(shapes), direction: enumOf(directions), straightLines: bool, bounds: rect,
    looks: pointer(look.name), links: pointer(link.name), bandCount: int, bands: pointer(rect.name),
});

export const price = struct<data.Price>("EspalierPrice", { pool: text, amount: int64 });

export const skillState = struct<data.SkillState>("EspalierSkillState", {
    standing: enumOf(standings), rank: int, ranks: int, nextCost: int, canUnlock: bool, visible: bool,
});

export const obstacle = struct<data.Obstacle>("EspalierObstacle", {
    kind: enumOf(obstacleKinds), owner: enumOf(obstacleOwners), skill: optionalInt, tag: optionalInt,
    name: text, tier: text, needed: int64, have: int64,
});

export const path = converted(
    struct("EspalierPath", {
        takeCount: int, priceCount: int, takes: pointer(int.name), prices: pointer(price.name), affordable: bool,
    }),
    ({ takeCount, priceCount, takes, prices, affordable }, memory): data.Path => ({
        takes: readArray(memory, int, takes, takeCount),
        prices: readArray(memory, price, prices, priceCount),
        affordable,
    }),
);

export const source = struct<data.Source>("EspalierSource", {
    skill: int, option: optionalInt, add: double, percent: double, times: double,
});

export const castSlots = 16;

export const cast = struct("EspalierCast", { spell: int, elementCount: int, elements: arrayOf(int, castSlots) });

export const token = converted(
    struct("EspalierToken", {
        id: int, element: int, becoming: optionalInt, action: text,
        progress: double, position: double, size: double, opacity: double,
    }),
    (read): data.Token => ({ ...read, action: read.action === "" ? undefined : (read.action as data.Action) }),
);

export const pose = struct<data.Pose>("EspalierPose", { token: int, lift: double, glow: double, leaving: bool });

export const elementLook = struct<data.ElementLook>("EspalierElementLook", {
    color: int, ground: int, letters: chars(12),
});

export const fix = converted(
    struct("EspalierFix", {
        kind: enumOf(fixKinds), rule: optionalInt, product: optionalInt,
        elementCount: int, elements: arrayOf(int, castSlots + 1), parts: uint32, removed: uint32,
    }),
    ({ elementCount, ...read }): data.Fix => ({ ...read, elements: read.elements.slice(0, elementCount) }),
);

export const landing = converted(
    struct("EspalierLanding", {
        action: text, token: int, element: int, kind: optionalEnumOf(fixKinds), rule: optionalInt,
        endsFix: bool, position: double, lift: double,
    }),
    (read): data.Landing => ({ ...read, action: read.action as data.Action }),
);
