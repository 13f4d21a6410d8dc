import styles from './buyers-checklist.module.css';

const steps = [
  ['Search at the Lands Commission.', 'The same plot is sometimes sold twice.'],
  [
    'Check the seller.',
    'The name on the documents must be theirs, or that of the stool or family that they may sign for.',
  ],
  ['Walk the boundary.', 'Have a licensed surveyor match the pillars to the site plan.'],
  ['Have a lawyer read the indenture', 'before you pay, and register your interest afterwards.'],
  [
    'Not a Ghanaian citizen?',
    'You cannot hold a freehold, and a lease can run for at most 50 years (Land Act 2020, Act 1036).',
  ],
];

export function BuyersChecklist() {
  return (
    <div className={styles.checklist}>
      <h3>Buyer’s checklist</h3>
      <ol>
        {steps.map(([lead, rest]) => (
          <li key={lead}>
            <strong>{lead}</strong> {rest}
          </li>
        ))}
      </ol>
    </div>
  );
}
