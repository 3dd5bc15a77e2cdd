// What the package adds to the C API: errors, lifetimes and JavaScript's values. tests/bindings compares the answers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadGame } from "../support/node.js";
import { exportOf } from "./mods.js";

const head = `mod: {id: m}
disciplines: [{id: d}]
stats: [{id: speed, base: 1}]
elements: [{id: fire, key: Q, effects: {speed: 2}}]
`;
const pack = exportOf(`${head}skills:
  - {id: oars, discipline: d, name: "\\uFEFFRöw 🚣", effects: {speed: 2}}
  - {id: sail, discipline: d, requires: oars}
  - {id: flag, discipline: d, options: [{id: red}, {id: blue, effects: {speed: 4}}]}
`);
const [oars, sail, flag] = [0, 1, 2];
const refusal = (message: string | RegExp) => ({ name: "EspalierError", message });

test("a refused change throws the runtime's reason, and changes nothing", async () => {
    const player = (await loadGame(pack)).newPlayer();
    assert.throws(() => player.unlock(sail), refusal(player.obstacles(sail)));
    assert.match(player.message, /m:oars/);
    assert.throws(() => player.restore("{"), refusal(/^line 1/));
    assert.throws(() => player.cast("other"), refusal("there is no such mode"));
    assert.equal(player.skillState(sail).standing, "locked");
});

test("what is no index is not taken for 0", async () => {
    const game = await loadGame(pack);
    const player = game.newPlayer();
    for (const wrong of [game.find("skill", "none"), null, "0", 0.5, NaN, 2 ** 32, -1, 3] as number[]) {
        const calls = [
            () => player.unlock(wrong), () => player.statsAfter([wrong]), () => game.name("skill", wrong),
            () => game.field("skill", wrong, "id"), () => game.icon("skill", wrong), () => game.drawing(wrong),
            () => player.path(wrong), () => player.option(wrong), () => player.skillNumber(wrong, "speed"),
        ];
        for (const call of calls) assert.throws(call, { name: "EspalierError" }, `${String(call)} with ${wrong}`);
    }
    assert.equal(player.skillState(oars).rank, 0);
});

test("text and large numbers come through whole", async () => {
    const game = await loadGame(pack);
    const player = game.newPlayer();
    assert.equal(game.name("skill", oars), "\uFEFFRöw 🚣");
    assert.throws(() => game.find("skill", "oars\0more"), refusal(/null character/));
    assert.equal(player.balance("points"), undefined);
    player.supply("points", 2 ** 40);
    player.unlock(oars);
    assert.equal(player.balance("points"), 2 ** 40 - 1);
    assert.throws(() => player.supply("points", 1.5), refusal(/whole number/));
});

test("lists and casts go in as they came out", async () => {
    const player = (await loadGame(pack)).newPlayer();
    const prices = [{ pool: "points", amount: 2 }];
    assert.deepEqual(player.path(sail), { takes: [oars, sail], prices, affordable: true });
    assert.deepEqual(player.statsAfter([oars, flag], 1), [7]);
    player.press(0);
    player.press(0);
    const cast = player.cast();
    assert.deepEqual(cast, { spell: undefined, elements: [0, 0] });
    assert.deepEqual(player.castStats(cast), [5]);
    assert.throws(() => player.castStats({ spell: undefined, elements: Array<number>(17).fill(0) }), refusal(/cast/));
});

test("a long list comes whole", async () => {
    const bases = Array.from({ length: 300 }, (_, index) => index);
    const stats = bases.map((base) => `{id: s${base}, base: ${base}}`);
    const game = await loadGame(exportOf(`mod: {id: m}\nstats: [${stats.join()}]`));
    assert.deepEqual(game.newPlayer().stats(), bases);
});

test("a player outlives its game, and neither is used once it is disposed of", async () => {
    const game = await loadGame(pack);
    const player = game.newPlayer();
    game.dispose();
    game.dispose();
    assert.throws(() => game.count("skill"), refusal("the game was disposed of"));
    player.unlock(oars);
    assert.deepEqual(player.stats(), [3]);
    player.dispose();
    player.dispose();
    assert.throws(() => player.stats(), refusal("the player was disposed of"));
});

test("a reload keeps the players, and a failed one changes nothing", async () => {
    const game = await loadGame(pack);
    const [kept, left, gone] = [game.newPlayer(), game.newPlayer(), game.newPlayer()];
    for (const player of [kept, left, gone]) player.unlockPath(sail);
    gone.dispose();
    const stranger = (await loadGame(pack)).newPlayer();
    const next = exportOf(`${head}skills: [{id: oars, discipline: d, effects: {speed: 5}}]`);

    await assert.rejects(game.reload([next.subarray(0, 99)]), refusal(/cut short/));
    await assert.rejects(game.reload([]), refusal("no pack was given"));
    await assert.rejects(game.reload([next], [stranger]), refusal(/no such player/));
    assert.equal(game.count("skill"), 3);

    assert.equal(await game.reload([next], [kept]), 1);
    assert.deepEqual([game.count("skill"), kept.message, kept.stats(), left.stats()], [1, "m:sail\n", [6], [3]]);
    assert.equal(await game.reload([next]), 1);
    assert.deepEqual(left.stats(), [6]);
});
