import { useHost } from '@efie/contract';
import { ButtonLink } from '@efie/shared-ui';
import type { MortgageInputs } from '../../shared/loan/calculate';
import type { City } from '../../shared/loan/cities';
import { writeForm } from '../../shared/loan/read-form';

export function ApplyLink({ inputs, city }: { inputs?: MortgageInputs; city?: City }) {
  const parameters = inputs ? writeForm(inputs, city?.value ?? '') : {};
  const to = useHost().link('mortgage.application@1', parameters);
  return (
    to && (
      <ButtonLink to={to} variant={inputs ? 'primary' : 'secondary'}>
        Apply Now
      </ButtonLink>
    )
  );
}
