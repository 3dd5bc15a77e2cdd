import type { Obstacle } from "espalier";
import { announce, toast } from "../base/toast.js";
import type { Context } from "./context.js";

function explain({ words }: Context, skill: number, obstacles: readonly Obstacle[]): void {
    toast(`${words.skill(skill)}: ${words.obstacles(obstacles, skill).slice(0, 3).join(". ")}.`);
}

function announceRank({ planner, words }: Context, skill: number): void {
    const { rank, ranks } = planner.stateOf(skill);
    announce(`${words.skill(skill)}, rank ${rank} of ${ranks}`);
}

/** Buys the next rank, with the cheapest path to it. */
export function learn(context: Context, skill: number, option?: number): void {
    const { planner, words } = context;
    const refusal = planner.change((player) => {
        player.unlockPath(skill);
        if (option !== undefined) player.swapOption(skill, option);
    });
    if (refusal === undefined) {
        announceRank(context, skill);
        return;
    }
    const path = planner.player.path(skill);
    if (path && path.takes.length > 1)
        toast(`The way to ${words.skill(skill)} costs ${words.prices(path.prices)}, and is out of your reach.`);
    else explain(context, skill, planner.player.unlockObstacles(skill));
}

/** Learns a choice node with that option or, if it is owned, swaps to it. */
export function pick(context: Context, skill: number, option: number): void {
    if (context.planner.stateOf(skill).rank === 0) learn(context, skill, option);
    else context.planner.change((player) => player.swapOption(skill, option));
}

export function refund(context: Context, skill: number): void {
    if (context.planner.change((player) => player.refund(skill)) === undefined) announceRank(context, skill);
    else explain(context, skill, context.planner.player.refundObstacles(skill));
}
