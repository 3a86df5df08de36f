import { playIn } from "./play.mjs";

playIn("WebKit");
