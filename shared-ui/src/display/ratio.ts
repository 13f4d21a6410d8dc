import styles from './ratio.module.css';

/** Classes, because the content policy forbids a style attribute in the server's markup. */
export const ratios = { '1': styles.square, '3 / 2': styles.card, '2 / 1': styles.wide };

export type Ratio = keyof typeof ratios;
