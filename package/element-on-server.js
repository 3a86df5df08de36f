// What `import "hexshore"` gives in Node, where a site is rendered with no DOM. The browser gets the real element.
export class HexshoreGame {}
