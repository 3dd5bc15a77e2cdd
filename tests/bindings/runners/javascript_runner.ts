// Answers requests through the JavaScript package. See runner.h for the form of both.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { type Cast, EspalierError, Game, type Link, type Obstacle, type Pack, type Player, type Price } from "espalier";
import * as enums from "../../../app/bindings/javascript/src/types.js";

type Answer = string | number | boolean | undefined | Answer[];

const runtime = await WebAssembly.compile(readFileSync(process.argv[2] ?? ""));
let game: Game;
let player: Player;
let language: string | undefined;
let words: string[] = [];
let disposeOfLast: (() => void) | undefined;

const word = (position: number) => words[position] ?? "";
const at = (position: number) => Number(word(position));
const orAll = (position: number) => (at(position) < 0 ? undefined : at(position));
const kind = () => enums.kinds[at(1)] ?? "mod";
const range = (length: number) => Array.from({ length }, (_, index) => index);

const icon = (png?: Uint8Array) => png && [png[19], png.reduce((sum, value) => sum + value, 0)];
const link = (one: Link) =>
    [one.from, one.to, enums.linkKinds.indexOf(one.kind), one.rank, one.wayIn, one.twoWay, one.isArrow];
const price = ({ pool, amount }: Price) => [pool, amount];
const obstacle = (one: Obstacle) => [
    enums.obstacleKinds.indexOf(one.kind), enums.obstacleOwners.indexOf(one.owner),
    one.skill, one.tag, one.name, one.tier, one.needed, one.have,
];
const cast = (one: Cast) => [one.spell, one.elements, player.castStats(one)];
const change = (act: () => void) => () => {
    act();
    return "ok";
};

function packs(): Pack[] {
    const files = range(words.length >> 1).map((index) =>
        [word(2 * index + 1), readFileSync(word(2 * index + 2))] as const);
    return word(0).endsWith("unpacked")
        ? [{ name: "unpacked", files: new Map(files) }]
        : files.map(([name, bytes]) => ({ name, bytes }));
}

async function load() {
    const loaded = await Game.load(runtime, packs());
    disposeOfLast?.();
    [game, player, language] = [loaded, loaded.newPlayer(), undefined];
    disposeOfLast = () => {
        player.dispose();
        game.dispose();
    };
    return "ok";
}

const reload = async () => [await game.reload(packs()), player.message];

function unlockAll() {
    let bought = 0;
    for (let round = at(1), skills = game.count("skill"); round > 0; --round) {
        player.reset();
        bought = skills;
        for (let skill = 0; skill < skills; ++skill) {
            try {
                player.unlock(skill);
            } catch {
                --bought;
            }
        }
    }
    return bought;
}

function mash() {
    let pressed = 0;
    for (let press = 0, presses = at(1); press < presses; ++press) {
        if (player.press(press % 2)) ++pressed;
        if (press % 4 === 3) player.clear();
    }
    return pressed;
}

const requests: Record<string, () => Answer | Promise<Answer>> = {
    load, load_unpacked: load, reload, reload_unpacked: reload, unlock_all: unlockAll, mash,
    speak: () => ((language = word(1)), []),
    count: () => game.count(kind()),
    find: () => game.find(kind(), word(2)),
    field: () => game.field(kind(), at(2), word(3)),
    languages: () => game.languages(),
    pools: () => game.pools(),
    counters: () => game.counters(),
    text: () => [game.name(kind(), at(2), language), game.description(kind(), at(2), at(3), language)],
    icon: () => icon(game.icon(kind(), at(2))),
    number: () => game.number(kind(), at(2), word(3), at(4)),
    tier_name: () => game.tierName(at(1), word(2), language),
    tags: () => game.tags(at(1)),
    prices: () => game.prices(at(1), at(2)).map(price),
    options: () => range(game.optionCount(at(1))).map((option) => [
        game.optionId(at(1), option), game.optionName(at(1), option, language),
        game.optionDescription(at(1), option, at(2), language), icon(game.optionIcon(at(1), option)),
    ]),

    tree() {
        const { shape, direction, straightLines, bounds: { x, y } } = game.drawing(at(1));
        const { width, height } = game.tree(at(1));
        return [enums.shapes.indexOf(shape), enums.directions.indexOf(direction), straightLines, x, y, width, height];
    },
    nodes() {
        const { nodes } = game.tree(at(1));
        return game.drawing(at(1)).looks.map(({ frame, size, color }, index) => {
            const node = nodes[index];
            const place = node && [node.skill, node.depth, node.row, node.slot, node.x, node.y, node.side];
            return [place, enums.frames.indexOf(frame), enums.sizes.indexOf(size), color];
        });
    },
    arrows() {
        const { arrows } = game.tree(at(1));
        return game.drawing(at(1)).links.map((one, index) =>
            [link(one), arrows[index]?.anyOf, arrows[index]?.points.map(({ x, y }) => [x, y])]);
    },
    bands: () => game.drawing(at(1)).bands.map(({ x, y, width, height }, band) =>
        [game.bandName(at(1), band, language), x, y, width, height]),
    links: () => game.links(at(1)).map(link),

    balance: () => [player.balance(word(1)), player.poolSpent(word(1))],
    spent: () => player.spent(at(1)),
    state() {
        const { standing, rank, ranks, nextCost, canUnlock, visible } = player.skillState(at(1));
        return [enums.standings.indexOf(standing), rank, ranks, nextCost, canUnlock, visible, player.option(at(1))];
    },
    explain: () => player.obstacles(at(1)),
    obstacles: () => player.unlockObstacles(at(1)).map(obstacle),
    refund_obstacles: () => player.refundObstacles(at(1)).map(obstacle),
    path() {
        const path = player.path(at(1));
        return path && [path.affordable, path.takes, path.prices.map(price)];
    },
    save: () => player.save(),
    code: () => player.code(),
    supply: change(() => player.supply(word(1), at(2))),
    unlock: change(() => player.unlock(at(1))),
    unlock_option: change(() => player.unlock(at(1), at(2))),
    swap_option: change(() => player.swapOption(at(1), at(2))),
    unlock_path: change(() => player.unlockPath(at(1))),
    unlock_build: change(() => player.unlockBuild(at(1))),
    grant: change(() => player.grant(at(1))),
    refund: change(() => player.refund(at(1))),
    reset: change(() => player.reset()),
    respec: () => player.respec(orAll(1)),
    restore: () => [player.restore(word(1)).length, player.message],
    restore_code: () => [player.restoreCode(word(1)).length, player.message],

    stat: () => [player.stat(at(1)), game.statText(at(1), player.stat(at(1)))],
    stats: () => player.stats(),
    stats_after: () => player.statsAfter(words.slice(2).map(Number), orAll(1)),
    stats_after_swap: () => player.statsAfterSwap(at(1), at(2)),
    skill_number: () => player.skillNumber(at(1), word(2)),
    stat_sources: () => player.statSources(at(1)).map((one) =>
        [one.skill, one.option, one.add, one.percent, one.times]),

    key: () => [game.elementForKey(word(1)), game.modeForKey(word(1))],
    modes: () => game.modes().map((id, mode) => [id, game.modeName(mode, language), game.modeKey(mode)]),
    is_unlocked: () => player.isUnlocked(kind() === "spell" ? "spell" : "element", at(2)),
    press: () => player.press(at(1)) && [true, player.pressRefused(), player.fixes().map((fix) =>
        [enums.fixKinds.indexOf(fix.kind), fix.rule, fix.product, fix.parts, fix.removed, fix.elements])],
    cast: () => cast(player.cast(word(1))),
    peek: () => cast(player.peek(word(1))),
    clear: change(() => player.clear()),
    element_look() {
        const { color, ground, letters } = game.elementLook(at(1), language);
        return [color, ground, letters];
    },
    advance() {
        player.advance(at(1));
        return player.landings().map((one) => [
            one.action, one.token, one.element, one.kind && enums.fixKinds.indexOf(one.kind), one.rule, one.endsFix,
            one.position, one.lift,
        ]);
    },
    tokens: () => player.tokens().map((one, index) => {
        const pose = player.poses()[index];
        const motion = [one.action ?? "", one.progress, one.position, one.size, one.opacity];
        return [one.id, one.element, one.becoming, motion, pose?.lift, pose?.glow, pose?.leaving];
    }),
};

function flat(answer: Answer): string {
    if (Array.isArray(answer)) return answer.map(flat).join("");
    return `${typeof answer === "string" ? answer : Number(answer ?? -1)}\x1f`;
}

for await (const line of createInterface({ input: process.stdin })) {
    words = line.split("\t");
    try {
        process.stdout.write(`${flat(await requests[word(0)]?.())}\x1e`);
    } catch (error) {
        if (!(error instanceof EspalierError)) throw error;
        process.stdout.write(`${flat(["refused", error.message])}\x1e`);
    }
}
