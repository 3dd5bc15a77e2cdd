export type { Runtime } from "./c/library.js";
export { EspalierError } from "./error.js";
export { Game } from "./game.js";
export { Player } from "./player.js";
export type {
    Action, Arrow, Band, Bytes, Cast, Direction, Drawing, ElementLook, Fix, FixKind, Frame, Kind, Landing, Link,
    LinkKind, Look, Obstacle, ObstacleKind, ObstacleOwner, Pack, Path, Point, Pose, Price, Rect, Shape, Size,
    SkillState, Source, Standing, Token, Tree, TreeNode,
} from "./types.js";
