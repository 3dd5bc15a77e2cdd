// The game of tests/released, on a runtime with no exceptions and no compiled library, prints what it printed at the
// release.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { EspalierError, type Game, type Player } from "espalier";
import { standings } from "../../app/bindings/javascript/src/types.js";
import { inSourceTree, loadGame } from "../support/node.js";

const stored = (path: string) => readFileSync(inSourceTree("tests/released/format-1", path));
const indices = (count: number) => Array.from({ length: count }, (_, index) => index);
const digit = (flag: boolean) => Number(flag);

function succeeds(change: () => unknown): number {
    try {
        change();
        return 1;
    } catch (error) {
        assert.ok(error instanceof EspalierError);
        return 0;
    }
}

function* describeContent(game: Game): Generator<string> {
    for (const skill of indices(game.count("skill"))) {
        yield [
            `skill ${game.field("skill", skill, "id") ?? "-"}`,
            game.name("skill", skill, "de"),
            game.description("skill", skill, 2),
            game.field("skill", skill, "data") ?? "-",
            `icon ${digit(game.icon("skill", skill) !== undefined)}`,
        ].join(" | ");
    }
    for (const tree of indices(game.count("discipline")).map((discipline) => game.tree(discipline))) {
        yield `tree ${tree.width} by ${tree.height}`;
        for (const { skill, depth, row, slot, x, y, side } of tree.nodes)
            yield `node ${skill}: depth ${depth} row ${row} slot ${slot} at ${x},${y} side ${side}`;
        for (const { from, to, anyOf, points } of tree.arrows)
            yield `arrow ${from} to ${to} any ${digit(anyOf)}:${points.map(({ x, y }) => ` ${x},${y}`).join("")}`;
        for (const { name, top, bottom } of tree.bands) yield `band ${name} ${top} to ${bottom}`;
    }
}

function* playSkills(game: Game, player: Player): Generator<string> {
    const skills = indices(game.count("skill"));
    player.supply("points", 12);
    player.supply("level", 2);
    yield `restore refunds ${player.restore(stored("saved-game.json").toString()).length}`;
    for (const skill of skills) {
        const { standing, rank, ranks, nextCost, canUnlock, visible } = player.skillState(skill);
        yield `state ${skill}: standing ${standings.indexOf(standing)} rank ${rank}/${ranks} cost ${nextCost} ` +
            `can ${digit(canUnlock)} visible ${digit(visible)}`;
    }
    for (const skill of skills) {
        const isBarred = player.obstacles(skill) !== "";
        yield `skill ${skill}: obstacles ${digit(isBarred)} unlock ${succeeds(() => player.unlock(skill))}`;
    }
    yield `grant ${succeeds(() => player.grant(skills.length - 1))}`;
    yield `refund ${succeeds(() => player.refund(0))}`;
    yield `balance ${player.balance("points") ?? 0}`;
    yield `save ${player.save()}`;
}

function* playSpells(game: Game, player: Player): Generator<string> {
    for (const key of "qwe") yield `press ${digit(player.press(game.elementForKey(key) ?? -1))}`;
    player.advance(10);
    for (const { element, position, size, opacity } of player.tokens())
        yield `token ${element} at ${position.toFixed(1)} size ${size.toFixed(1)} opacity ${opacity.toFixed(1)}`;
    const peeked = player.peek();
    yield `peek ${peeked.spell ?? -1} of ${peeked.elements.length}`;
    const cast = game.modes().includes("area") ? player.cast("area") : peeked;
    yield `cast ${cast.spell ?? -1} of ${cast.elements.length}`;
}

for (const [name, packs] of Object.entries({ orchard: ["orchard"], cider: ["orchard", "cider"], slips: ["slips"] })) {
    test(name, async () => {
        const game = await loadGame(...packs.map((pack) => stored(`packs/${pack}.espack`)));
        const player = game.newPlayer();
        assert.deepEqual(
            [...describeContent(game), ...playSkills(game, player), ...playSpells(game, player)],
            stored(`printed/${name}-game.txt`).toString().trimEnd().split(/\r?\n/),
        );
    });
}
