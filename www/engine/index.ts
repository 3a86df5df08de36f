// The page's one way to the engine. Await `loadEngine()` before calling anything from here.
import type { View } from "../../pkg/hexshore.js";

export * from "../../pkg/renewable.js";

/** A view for drawing: without the part that only bots read. */
export type TableView = Omit<View, "internal">;
