import { layoutStyles } from "./layout.ts";
import { panelStyles } from "./panels.ts";

export const editorStyles = [layoutStyles, panelStyles];
