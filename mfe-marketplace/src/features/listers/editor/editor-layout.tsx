import { Container, PageHeader } from '@efie/shared-ui';
import { useEffect, useRef, type ReactNode, type RefObject } from 'react';
import styles from './editor.module.css';
import { FormContext, type ListingForm } from './form-context';
import { StepList } from './steps/step-list';
import type { Step } from './steps/steps';

interface EditorLayoutProps {
  title: string;
  lead: ReactNode;
  listingForm: ListingForm;
  formRef: RefObject<HTMLFormElement | null>;
  step: Step;
  onStep: (step: Step) => void;
  onSubmit: () => void;
  /** These two stay in view at the bottom. */
  notice: ReactNode;
  buttons: ReactNode;
  children: ReactNode;
}

export function EditorLayout({ listingForm, formRef, step, ...props }: EditorLayoutProps) {
  const shownStep = useRef(step);

  useEffect(() => {
    if (shownStep.current === step) return;
    shownStep.current = step;
    formRef.current?.querySelector('h2')?.focus({ preventScroll: true });
    window.scrollTo({ top: 0, behavior: 'instant' });
  }, [step, formRef]);

  return (
    <Container className={styles.page}>
      <PageHeader title={props.title} lead={props.lead} className={styles.header} />
      <div className={styles.columns}>
        <StepList current={step} errors={listingForm.errors} onChoose={props.onStep} />
        <form
          ref={formRef}
          noValidate
          className={styles.form}
          onSubmit={(event) => {
            event.preventDefault();
            // Enter in a dialog's control would submit the step behind it.
            if (!event.currentTarget.querySelector('dialog')) props.onSubmit();
          }}
        >
          <FormContext value={listingForm}>{props.children}</FormContext>
          <div data-form-bar className={styles.bar}>
            {props.notice}
            <div className={styles.actions}>{props.buttons}</div>
          </div>
        </form>
      </div>
    </Container>
  );
}
