import "../element/index.ts";
import { followBack } from "./back.ts";

followBack();
