import { Fragment, jsx, jsxs } from 'react/jsx-runtime';

/** @param {[string, Record<string, string>]} shape */
function markupOf([element, attributes]) {
  const pairs = Object.entries(attributes).filter(([name]) => name !== 'key');
  return `<${element} ${pairs.map(([name, value]) => `${name}="${value}"`).join(' ')}></${element}>`;
}

/** @param {{ node: [string, Record<string, string>][] }} drawing */
export default function createIcon({ node }) {
  const drawn = {
    __html: `<g stroke-linecap="round" stroke-linejoin="round">${node.map(markupOf).join('')}</g>`,
  };
  /** @param {import('lucide-react').LucideProps} props */
  return function Icon({ size = 24, color = 'currentColor', children, ...native }) {
    return jsx('svg', {
      width: size,
      height: size,
      viewBox: '0 0 24 24',
      fill: 'none',
      stroke: color,
      strokeWidth: 2,

      'aria-hidden': !native['aria-label'] && !native.role,
      dangerouslySetInnerHTML: children ? undefined : drawn,
      children: children
        ? jsxs(Fragment, { children: [jsx('g', { dangerouslySetInnerHTML: drawn }), children] })
        : undefined,
      ...native,
    });
  };
}
