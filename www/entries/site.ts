import "../element/index.ts";
import { workOffline } from "./offline.ts";

if (import.meta.env.MODE === "site") addEventListener("load", workOffline);
