import { parse, type ChildNode } from 'postcss';

type Pick = (classes: Set<string>) => string;

const classesIn = (selector: string) =>
  selector.replace(/:not\([^)]*\)/g, '').match(/(?<=\.)[a-z_][\w-]*/gi) ?? [];

function pickerFor(node: ChildNode): Pick {
  if (
    node.type === 'atrule' &&
    node.nodes &&
    /^(layer|media|container|supports)$/.test(node.name)
  ) {
    const inner = node.nodes.map(pickerFor);
    return (classes) => {
      const rules = inner.map((pick) => pick(classes)).join('');
      return rules && `@${node.name} ${node.params}{${rules}}`;
    };
  }
  const text = node.toString() + (node.type === 'atrule' && !node.nodes ? ';' : '');
  const wanted = node.type === 'rule' ? node.selectors.map(classesIn) : [[]];
  if (wanted.some((names) => names.length === 0)) return () => text;
  const names = wanted.flat();
  return (classes) => (names.some((name) => classes.has(name)) ? text : '');
}

/** Gives the function that picks, in their order, a stylesheet's rules that may match these classes. */
export function usedRules(stylesheet: string): Pick {
  const pickers = parse(stylesheet, { map: false }).nodes.map(pickerFor);
  return (classes) => pickers.map((pick) => pick(classes)).join('');
}
