import { configureStore } from '@reduxjs/toolkit';
import { authSlice } from './features/auth/auth-slice';
import { titleSlice } from './features/routing/title-slice';
import { toastsSlice } from './features/toasts/toasts-slice';

export function createShellStore() {
  return configureStore({
    reducer: { auth: authSlice.reducer, title: titleSlice.reducer, toasts: toastsSlice.reducer },
  });
}

export type ShellStore = ReturnType<typeof createShellStore>;
export type ShellState = ReturnType<ShellStore['getState']>;
