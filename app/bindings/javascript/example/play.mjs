// node play.mjs tidewater.espack [ADD_ON.espack...]
import { readFile } from "node:fs/promises";
import { EspalierError, load } from "espalier";

const game = await load(await Promise.all(process.argv.slice(2).map((path) => readFile(path))));
const player = game.newPlayer();
player.supply("points", 3);

const sailing = game.find("skill", "sailing") ?? -1;
player.unlockPath(sailing);
console.log(game.description("skill", sailing, player.skillState(sailing).rank));

try {
    player.unlock(sailing);
} catch (error) {
    if (!(error instanceof EspalierError)) throw error;
    console.log(error.message);
}
