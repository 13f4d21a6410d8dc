import styles from './wait-notice.module.css';

/** What a control says when it is pressed before its script has come.  */
export function WaitNotice() {
  return (
    <div className={styles.notice}>
      <noscript>
        <p>This needs JavaScript, which is off in this browser.</p>
      </noscript>
      <p>Still loading. One moment…</p>
    </div>
  );
}
