import { drawerStyles } from "./drawers.ts";
import { layoutStyles } from "./layout.ts";
import { overlayStyles } from "./overlays.ts";
import { scoreStyles } from "./scores.ts";
import { trayStyles } from "./tray.ts";

export const styles = [scoreStyles, trayStyles, drawerStyles, overlayStyles, layoutStyles];
