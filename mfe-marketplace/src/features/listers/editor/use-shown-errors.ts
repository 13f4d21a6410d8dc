import { useEffect, useRef, useState } from 'react';
import { focusField } from '../../../shared/forms/focus-field';
import type { FieldName } from '../fields/listing-fields';
import { faultyIn, type Step } from './steps/steps';
import type { Problems } from './values/listing-values';

/** A problem is shown once its field has been left or its step submitted, not while typing. */
export function useShownErrors(problems: Problems, step: Step) {
  const form = useRef<HTMLFormElement>(null);
  const [shown, setShown] = useState<FieldName[]>(() =>
    faultyIn(problems).filter((name) => name !== 'placeId'),
  );
  const [wanted, setWanted] = useState<{ name: FieldName }>();
  const focused = useRef(wanted);
  const show = (names: FieldName[]) => setShown((known) => [...new Set([...known, ...names])]);

  // The field may be on a step that is still to be drawn.
  useEffect(() => {
    if (!wanted || focused.current === wanted || !form.current?.elements.namedItem(wanted.name))
      return;
    focused.current = wanted;
    focusField(form.current, wanted.name);
  }, [wanted, step]);

  return {
    form,
    errors: Object.fromEntries(shown.map((name) => [name, problems[name]])) as Problems,
    leave: (name: FieldName) => show([name]),
    /** Shows the problems of one step or of all, and gives the first, which takes the focus. */
    check: (only?: Step) => {
      const faulty = faultyIn(problems, only);
      const [name] = faulty;
      show(faulty);
      if (name) setWanted({ name });
      return name;
    },
  };
}
