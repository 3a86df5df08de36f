// Written out by the build, so they are known before the engine has loaded.
import { limits } from "../../pkg/limits.js";

export { limits };

export const MOST_SEATS = Math.max(...limits.playerCounts);
