import type { Claims } from './claims';
import type { ApiRequest, Handler } from './handler';

/** What is known of a request before its body is read. A bad token counts as none. */
export type RequestHead = Omit<ApiRequest, 'body'> & { role: Claims['role'] };

interface BodyAllowance {
  bytes: number;
  /** The body is a file to store, and is not parsed. */
  isFile?: boolean;
}

/** One of the APIs behind the gateway. */
export interface Service {
  prefix: string;
  /** How many requests of one kind are worked on together. The others queue. */
  atOnce?: number;
  visitorsPatienceMilliseconds?: number;
  /** A response refuses the request with its body unread. */
  allowBody: (head: RequestHead) => BodyAllowance | Promise<BodyAllowance | Response>;
  handle: Handler;
}

export const kibibytes = (count: number) => count * 1024;
export const mebibytes = (count: number) => count * 1024 * 1024;

/** In a form that the clients of auth, REST and storage all read. */
export function refusal(status: number, code: string, message: string) {
  const headers = status === 503 ? { 'retry-after': '2' } : undefined;
  return Response.json({ statusCode: String(status), code, message }, { status, headers });
}
