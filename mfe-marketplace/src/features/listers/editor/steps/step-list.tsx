import { VisuallyHidden } from '@efie/shared-ui';
import { CircleAlert } from 'lucide-react';
import type { Problems } from '../values/listing-values';
import styles from './step-list.module.css';
import { faultyIn, steps, type Step } from './steps';

interface StepListProps {
  current: Step;
  errors: Problems;
  onChoose: (step: Step) => void;
}

export function StepList({ current, errors, onChoose }: StepListProps) {
  return (
    <nav aria-label="Steps" className={styles.steps}>
      <ol>
        {steps.map((step, index) => {
          const isFaulty = faultyIn(errors, step).length > 0;
          return (
            <li key={step.id}>
              <button
                type="button"
                aria-current={step === current ? 'step' : undefined}
                onClick={() => step !== current && onChoose(step)}
              >
                <span aria-hidden className={isFaulty ? styles.faulty : styles.number}>
                  {isFaulty ? <CircleAlert size={18} /> : index + 1}
                </span>
                {step.label}
                {isFaulty && <VisuallyHidden> (needs correcting)</VisuallyHidden>}
              </button>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
