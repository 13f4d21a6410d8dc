/** Nothing is wrong unless there is something to `change`, or to `consider` where the site works without. */
export interface Finding {
  found: string;
  change?: string[];
  consider?: string;
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
