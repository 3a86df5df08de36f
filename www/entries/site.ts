import "../element/index.ts";
import { followBack } from "./back.ts";
import { workOffline } from "./offline.ts";

followBack();
if (import.meta.env.MODE === "site") addEventListener("load", workOffline);
