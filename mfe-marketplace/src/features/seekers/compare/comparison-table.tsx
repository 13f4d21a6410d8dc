import { Checkbox, VisuallyHidden } from '@efie/shared-ui';
import { EqualNot } from 'lucide-react';
import { useState } from 'react';
import type { Listing } from '../../../shared/listing/types';
import { compareRows } from './compare-rows';
import styles from './comparison.module.css';

export function ComparisonTable({ listings }: { listings: Listing[] }) {
  const [isOnlyDifferences, setOnlyDifferences] = useState(false);
  const rows = compareRows(listings);
  const differences = rows.filter(({ differs }) => differs);

  return (
    <div>
      <Checkbox
        label={`Show only differences (${differences.length})`}
        checked={isOnlyDifferences}
        onChange={({ target }) => setOnlyDifferences(target.checked)}
      />
      <table aria-label="The two properties side by side" className={styles.table}>
        <thead>
          <tr>
            {['Fact', ...listings.map(({ title }) => title)].map((heading, index) => (
              <th key={index} scope="col">
                <VisuallyHidden>{heading}</VisuallyHidden>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(isOnlyDifferences ? differences : rows).map(({ label, values, differs }, row) => (
            <tr key={row} className={differs ? styles.differs : undefined}>
              <th scope="row">
                {label} {differs && <EqualNot size={14} role="img" aria-label="differs" />}
              </th>
              {values.map((value, column) => (
                <td key={column}>{value}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
