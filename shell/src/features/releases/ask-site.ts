import type { SupabaseCall } from '@efie/contract';
import { releaseApiPath, type ReleaseRefusal } from '@efie/contract/core';

const wording = ({ message, faults }: ReleaseRefusal) =>
  faults.length === 0
    ? message
    : [
        'The gate refused this, and nothing was changed.',
        ...faults.map((fault) => fault.message),
      ].join(' ');

/** An operation of the site server's release API, answered in the form of a Supabase call. */
export const askSite =
  <Result>(operation: string, values: object): SupabaseCall<Result> =>
  async ({ auth }, signal) => {
    try {
      const { session } = (await auth.getSession()).data;
      const response = await fetch(`${releaseApiPath}/${operation}`, {
        method: 'POST',
        headers: {
          authorization: `Bearer ${session?.access_token ?? ''}`,
          'content-type': 'application/json',
        },
        body: JSON.stringify(values),
        signal,
      });
      const body: unknown = await response.json();
      if (response.ok) return { data: body as Result, error: null };
      // As the database does, to say that the message was worded for people.
      return { error: { code: `PT${response.status}`, message: wording(body as ReleaseRefusal) } };
    } catch (error) {
      return { error: { message: String(error) } };
    }
  };
