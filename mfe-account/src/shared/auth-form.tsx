import type { ComponentProps } from 'react';
import styles from './auth-form.module.css';

/** The browser's own checks are off, so that every message is ours and sits by its field. */
export function AuthForm(props: ComponentProps<'form'>) {
  return <form noValidate className={styles.form} {...props} />;
}
