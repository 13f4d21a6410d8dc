import { Button, Dialog, IconButton } from '@efie/shared-ui';
import { Scale, X } from 'lucide-react';
import { createPortal } from 'react-dom';
import { useDispatch, useSelector } from 'react-redux';
import styles from './compare-bar.module.css';
import { compareSlice } from './compare-slice';
import { Comparison } from './comparison';
import { useCompare } from './use-compare';

export default function CompareBar() {
  const dispatch = useDispatch();
  const isOpen = useSelector(compareSlice.selectors.isOpen);
  const { picks, clear } = useCompare();
  const [first, second] = picks;
  const setOpen = (open: boolean) => dispatch(compareSlice.actions.opened(open));

  // Outside the grid that mounts it, which may be dimmed or scrolled.
  return createPortal(
    <>
      <section aria-label="Properties to compare" data-bottom-tray className={styles.bar}>
        <Scale size={20} aria-hidden className={styles.icon} />
        <div role="status" className={styles.text}>
          <p className={styles.title}>{first?.title}</p>
          <p className={second ? styles.title : styles.hint}>
            {second?.title ?? 'Select another property to compare'}
          </p>
        </div>
        {second && (
          <Button
            variant="accent"
            size="small"
            aria-haspopup="dialog"
            onClick={() => setOpen(true)}
          >
            Compare
          </Button>
        )}
        <IconButton label="Clear comparison" icon={X} onClick={clear} />
      </section>
      {first && second && (
        <Dialog
          open={isOpen}
          onClose={() => setOpen(false)}
          title="Compare Properties"
          size="large"
        >
          <Comparison first={first} second={second} onLeave={() => setOpen(false)} />
        </Dialog>
      )}
    </>,
    document.body,
  );
}
