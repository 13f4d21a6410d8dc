/** The most rows that one response holds. */
export const pageSize = 1000;

export async function allPages<Row extends { id: number }>(
  pageAfter: (id: number) => PromiseLike<{ data: Row[] | null }>,
) {
  const rows: Row[] = [];
  for (;;) {
    const page = (await pageAfter(rows.at(-1)?.id ?? 0)).data ?? [];
    rows.push(...page);
    if (page.length < pageSize) return rows;
  }
}
