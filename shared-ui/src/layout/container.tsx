import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import styles from './container.module.css';

interface ContainerProps extends ComponentProps<'div'> {
  /** `page` is the site's full width, `prose` suits reading and `narrow` a single form. */
  size?: 'page' | 'prose' | 'narrow';
}

export function Container({ size = 'page', className, ...native }: ContainerProps) {
  return <div {...native} className={clsx(styles.container, styles[size], className)} />;
}
