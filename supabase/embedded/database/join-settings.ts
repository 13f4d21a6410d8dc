type Query<Result> = (sql: string, parameters?: unknown[]) => Promise<Result>;

const localSetting = /^SELECT (set_config\('[\w.]+', (?:\$1|''), true\))$/;
const readOnly = 'SET LOCAL transaction_read_only = on';
const readOnlyCall = "set_config('transaction_read_only', 'on', true)";

/** Lite makes eleven settings for each request. They go as one statement, before the next other one. */
export function joinSettings<Result>(query: Query<Result>): Query<Result | { rows: [] }> {
  const [calls, values]: [string[], unknown[]] = [[], []];

  return async (sql, parameters = []) => {
    const call = sql === readOnly ? readOnlyCall : localSetting.exec(sql)?.[1];
    if (call) {
      calls.push(call.replace('$1', () => `$${values.push(...parameters)}`));
      return { rows: [] };
    }
    const [settings, theirValues] = [calls.splice(0).join(), values.splice(0)];
    if (settings && sql !== 'rollback') await query(`SELECT ${settings}`, theirValues);
    return query(sql, parameters);
  };
}
