import { SaxesParser } from 'saxes';

/** Names have no prefix: programs disagree about those. */
export interface XmlElement {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: XmlElement[];
  text: string;
}

const MAX_DEPTH = 40;

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

export function parseXml(xml = '<none/>'): XmlElement {
  const root: XmlElement = { name: '', attributes: {}, children: [], text: '' };
  const open = [root];
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => {
    const attributes = Object.fromEntries(
      Object.entries(tag.attributes).map(([name, value]) => [local(name), value]),
    );
    const element = { name: local(tag.name), attributes, children: [], text: '' };
    open.at(-1)?.children.push(element);
    if (open.push(element) > MAX_DEPTH) throw new RangeError('The XML is nested too deeply');
  });
  parser.on('text', (text) => {
    const element = open.at(-1);
    if (element) element.text += text;
  });
  parser.on('closetag', () => open.pop());
  parser.write(xml).close();
  return root;
}

export function findAll(element: XmlElement, name: string): XmlElement[] {
  return element.children.flatMap((child) => (child.name === name ? child : findAll(child, name)));
}
