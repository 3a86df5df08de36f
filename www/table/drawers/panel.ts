import type { Content } from "../../ui/buttons.ts";

/** A `bare` one says what it is without a title, and every pixel saved is a pixel of board. */
export type Panel = { name: string; title: string; body: Content; tools?: Content; bare?: boolean };
