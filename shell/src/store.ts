import type { AuthState } from '@efie/contract';
import { configureStore } from '@reduxjs/toolkit';
import { authSlice } from './features/auth/auth-slice';
import { titleSlice } from './features/routing/title-slice';
import { toastsSlice } from './features/toasts/toasts-slice';

export function createShellStore(auth: AuthState) {
  return configureStore({
    reducer: { auth: authSlice.reducer, title: titleSlice.reducer, toasts: toastsSlice.reducer },
    preloadedState: { auth },
  });
}

export type ShellStore = ReturnType<typeof createShellStore>;
export type ShellState = ReturnType<ShellStore['getState']>;
