import { noChange, render, type TemplateResult } from "lit";
import { Directive, directive } from "lit/directive.js";

const plates = new Map<string, Element>();

function plateOf(name: string, draw: () => TemplateResult): Element {
  const known = plates.get(name);
  if (known) return known;
  const sheet = document.createDocumentFragment();
  render(draw(), sheet);
  const plate = sheet.firstElementChild?.cloneNode(true) as Element;
  // Lit's markers and the templates' indentation would treble the nodes of every copy.
  for (const element of [plate, ...plate.querySelectorAll("*")]) {
    for (const node of [...element.childNodes]) {
      if (node instanceof Comment || (node instanceof Text && node.data.trim() === "")) node.remove();
    }
  }
  plates.set(name, plate);
  return plate;
}

class Print extends Directive {
  #name?: string;

  render(name: string, draw: () => TemplateResult) {
    if (name === this.#name) return noChange;
    this.#name = name;
    return plateOf(name, draw).cloneNode(true);
  }
}

/**
 * Draws a single element once for the page and shows copies of it, which later renders skip.
 * Art is deeply nested templates, and walking them was most of the cost of a tap.
 * One name must always mean one drawing.
 */
export const print = directive(Print);
