import { noChange } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";

type Properties = Record<string, string | number>;

class Vars extends Directive {
  render(_properties: Properties) {
    return noChange;
  }

  override update(part: ElementPart, [properties]: [Properties]) {
    const { style } = part.element as HTMLElement;
    for (const [name, value] of Object.entries(properties)) style.setProperty(name, String(value));
    return noChange;
  }
}

/** `<div ${vars({ "--x": 3 })}>`. Lit's `styleMap` writes a style attribute, which a strict CSP refuses. */
export const vars = directive(Vars);
