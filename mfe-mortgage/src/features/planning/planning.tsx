import { HostContext } from '@efie/contract';
import {
  Card,
  Disclosure,
  lazyPartsIn,
  NeedsScript,
  Section,
  Skeleton,
  useHydrated,
} from '@efie/shared-ui';
import { useState, type ReactNode } from 'react';
import type { FigureName } from '../../shared/personal-figures';
import { AffordTool, type AffordToolProps } from './afford-tool';
import type { Calculation } from '../../shared/loan/calculate';
import { CashToClose } from './cash-to-close';
import { ExtraPayments } from './extra-payments';
import styles from './planning.module.css';
import { RateCases } from './rate-cases';

const LenderComparison = lazyPartsIn(HostContext)({
  load: () => import('../lenders/lender-comparison'),
  placeholder: <Skeleton height={240} />,
  failure: 'Failed to load the lenders',
});

interface ToolProps {
  title: string;
  lead: string;
  startsOpen?: boolean;
  children: ReactNode;
}

/** A closed tool is not mounted, so it fetches and works out nothing. */
function Tool({ title, lead, startsOpen = false, children }: ToolProps) {
  const [wantsOpen, setOpen] = useState(startsOpen);
  // What opens it at the start may be a figure that only this browser holds.
  const isOpen = useHydrated() && wantsOpen;
  return (
    <Disclosure
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
      summary={
        <>
          {title} <span className={styles.lead}>{lead}</span>
        </>
      }
    >
      {isOpen ? <div className={styles.tool}>{children}</div> : <NeedsScript what="This tool" />}
    </Disclosure>
  );
}

const needsLoan = <p className={styles.note}>Fill in your home and loan above to see this.</p>;

interface PlanningProps extends AffordToolProps {
  calculation?: Calculation;
  opensLenders: boolean;
}

export function Planning({ calculation, opensLenders, ...props }: PlanningProps) {
  const { figures } = props;
  const hasAny = (...names: FigureName[]) => names.some((name) => figures.texts[name]);
  return (
    <Section title="Plan further">
      <Card className={styles.tools}>
        <Tool
          title="What can I afford?"
          lead="From your income and savings to a price"
          startsOpen={hasAny('income', 'debts', 'savings')}
        >
          <AffordTool {...props} />
        </Tool>
        <Tool
          title="Compare lenders"
          lead="Their payments, total costs and terms for this loan"
          startsOpen={opensLenders}
        >
          {calculation ? (
            <LenderComparison calculation={calculation} figures={figures} />
          ) : (
            needsLoan
          )}
        </Tool>
        <Tool title="Cash to close" lead="The deposit, stamp duty and fees">
          {calculation ? <CashToClose inputs={calculation.inputs} /> : needsLoan}
        </Tool>
        <Tool
          title="What if"
          lead="You pay extra, or the rate changes"
          startsOpen={hasAny('extraMonthly', 'extraYearly')}
        >
          {calculation ? (
            <>
              <ExtraPayments calculation={calculation} figures={figures} />
              <RateCases calculation={calculation} />
            </>
          ) : (
            needsLoan
          )}
        </Tool>
      </Card>
    </Section>
  );
}
