interface Reading<Value> {
  value?: Value;
  error?: string;
}

type Values<Readings extends Record<string, Reading<unknown>>> = {
  [Name in keyof Readings]: Exclude<Readings[Name]['value'], undefined>;
};

/** The messages of a form's fields, and their values once there is no message. */
export function readAll<Readings extends Record<string, Reading<unknown>>>(readings: Readings) {
  const entries = Object.entries(readings);
  const faults = entries.flatMap(([name, { error }]) => (error ? [[name, error]] : []));
  const values = Object.fromEntries(entries.map(([name, { value }]) => [name, value]));
  return {
    errors: Object.fromEntries(faults) as Partial<Record<keyof Readings, string>>,
    values: faults.length === 0 ? (values as Values<Readings>) : undefined,
  };
}
