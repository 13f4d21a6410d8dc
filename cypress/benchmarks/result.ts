/** One line of the table. */
export interface Result {
  measure: string;
  target: string;
  figure: string;
  /** Left out for a figure that has no target. */
  holds?: boolean;
}

export const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
export const seconds = (milliseconds: number) => `${(milliseconds / 1000).toFixed(2)} s`;

/** The smallest value that this share of the values do not exceed. */
export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

/** Progress goes to standard error, so that the table can be redirected on its own. */
export const note = (message: string) =>
  console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${message}`);

export function markdownTable(results: Result[]) {
  const headings = ['Measure', 'Target', 'Measured', 'Holds'];
  const rows = results.map((each) => [
    each.measure,
    each.target,
    each.figure,
    each.holds === undefined ? '' : each.holds ? 'yes' : '**no**',
  ]);
  const widths = headings.map((_heading, column) =>
    Math.max(...[headings, ...rows].map((row) => row[column]?.length ?? 0)),
  );
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}
