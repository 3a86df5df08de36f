import { unsafeCSS } from "lit";
import layout from "./layout.css?inline";
import panels from "./panels.css?inline";

export const editorStyles = [layout, panels].map(unsafeCSS);
