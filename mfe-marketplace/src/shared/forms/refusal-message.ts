import type { QueryError } from '@efie/contract';
import type { SerializedError } from '@reduxjs/toolkit';

/** A `PT` code is a refusal worded for people, and so is having no connection. The rest are not. */
export function refusalMessage({ code, message }: QueryError | SerializedError, fallback: string) {
  const isReadable = code === '' || code?.startsWith('PT');
  return isReadable && message ? message : fallback;
}
