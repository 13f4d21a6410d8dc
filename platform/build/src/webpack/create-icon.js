import { Fragment, jsx, jsxs } from 'react/jsx-runtime';

/** @param {[string, Record<string, string>]} shape */
function markupOf([element, attributes]) {
  const pairs = Object.entries(attributes).filter(([name]) => name !== 'key');
  return `<${element} ${pairs.map(([name, value]) => `${name}="${value}"`).join(' ')}></${element}>`;
}

/** @param {{ node: [string, Record<string, string>][] }} drawing */
export default function createIcon({ node }) {
  const drawn = { dangerouslySetInnerHTML: { __html: node.map(markupOf).join('') } };
  /** @param {import('lucide-react').LucideProps} props */
  return function Icon({ size = 24, color = 'currentColor', children, ...native }) {
    return jsx('svg', {
      width: size,
      height: size,
      viewBox: '0 0 24 24',
      fill: 'none',
      stroke: color,
      strokeWidth: 2,
      strokeLinecap: 'round',
      strokeLinejoin: 'round',
      'aria-hidden': !native['aria-label'] && !native.role,
      ...native,
      ...(children
        ? { children: jsxs(Fragment, { children: [jsx('g', drawn), children] }) }
        : drawn),
    });
  };
}
