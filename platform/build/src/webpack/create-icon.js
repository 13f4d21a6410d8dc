import { Fragment, jsx, jsxs } from 'react/jsx-runtime';
import styles from './icon.module.css';

/** @typedef {[string, Record<string, string>]} Shape */

/** @param {Shape} shape */
function markupOf([element, attributes]) {
  const pairs = Object.entries(attributes).filter(([name]) => name !== 'key');
  const own = pairs.map(([name, value]) => `${name}="${value}"`).join(' ');
  return `<${element} ${own}></${element}>`;
}

/** Its paths become one, since a phone styles, lays out and paints each. @param {Shape[]} shapes */
function drawingOf(shapes) {
  const others = shapes.filter(([element, { fill }]) => element !== 'path' || fill);
  // A path may begin with a relative move, which is from the corner.
  const d = shapes
    .flatMap((shape) => (others.includes(shape) ? [] : shape[1].d?.replace(/^m/, 'M0 0m')))
    .join('');
  return { __html: (d && markupOf(['path', { d }])) + others.map(markupOf).join('') };
}

/** @param {{ node: Shape[] }} drawing */
export default function createIcon({ node }) {
  /** @type {{ __html: string } | undefined} */
  let drawn;
  /** @param {import('lucide-react').LucideProps} props */
  return function Icon({ size = 24, className, children, ...native }) {
    drawn ??= drawingOf(node);
    return jsx('svg', {
      width: size,
      height: size,
      viewBox: '0 0 24 24',
      className: className ? `${styles.icon} ${className}` : styles.icon,
      'aria-hidden': !native['aria-label'] && !native.role,
      dangerouslySetInnerHTML: children ? undefined : drawn,
      children: children
        ? jsxs(Fragment, { children: [jsx('g', { dangerouslySetInnerHTML: drawn }), children] })
        : undefined,
      ...native,
    });
  };
}
