import { IconButton } from '@efie/shared-ui';
import { ChevronLeft, ChevronRight, Minus, Plus } from 'lucide-react';
import { moves, type Move } from './moves';
import styles from './panorama.module.css';

export function ViewControls({ onMove }: { onMove: (move: Move) => void }) {
  return (
    <div className={styles.controls}>
      <IconButton label="Look left" icon={ChevronLeft} onClick={() => onMove(moves.left)} />
      <IconButton label="Look right" icon={ChevronRight} onClick={() => onMove(moves.right)} />
      <IconButton label="Zoom in" icon={Plus} onClick={() => onMove(moves.closer)} />
      <IconButton label="Zoom out" icon={Minus} onClick={() => onMove(moves.further)} />
    </div>
  );
}
