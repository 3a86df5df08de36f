// Written out by the build, so they are known before the engine has loaded.
export { limits } from "../../pkg/limits.js";
