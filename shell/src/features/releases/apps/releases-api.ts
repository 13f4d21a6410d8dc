import type { ConsoleView } from '@efie/contract/core';
import { api } from '../api';
import { askSite } from '../ask-site';

export interface ChangeRequest {
  operation: 'promote' | 'canary' | 'end-canary' | 'rollback' | 'disable' | 'enable';
  app: string;
  release?: string;
  percent?: number;
  confirm?: boolean;
  seen?: number;
}

export const { useConsoleViewQuery, useLazyConsoleViewQuery, useChangeMutation } =
  api.injectEndpoints({
    endpoints: (build) => ({
      consoleView: build.query<ConsoleView, { app?: string }>({
        query: (values) => askSite('console', values),
        providesTags: ['Releases'],
      }),
      change: build.mutation<unknown, ChangeRequest>({
        query: ({ operation, ...values }) => askSite(operation, values),
        invalidatesTags: (_outcome, error) => (error && error.code !== 'PT409' ? [] : ['Releases']),
      }),
    }),
  });
