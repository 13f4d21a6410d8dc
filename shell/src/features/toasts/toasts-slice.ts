import { createSlice, nanoid, type PayloadAction } from '@reduxjs/toolkit';

export interface Toast {
  id: string;
  tone: 'success' | 'error';
  message: string;
}

const mostShown = 3;

export const toastsSlice = createSlice({
  name: 'toasts',
  initialState: (): Toast[] => [],
  reducers: {
    toastShown: {
      prepare: (tone: Toast['tone'], message: string) => ({
        payload: { id: nanoid(), tone, message },
      }),
      // The same words again restart their time instead of piling up.
      reducer: (toasts, { payload }: PayloadAction<Toast>) =>
        [...toasts.filter(({ message }) => message !== payload.message), payload].slice(-mostShown),
    },
    toastDismissed: (toasts, { payload }: PayloadAction<string>) =>
      toasts.filter(({ id }) => id !== payload),
  },
});

export const { toastShown, toastDismissed } = toastsSlice.actions;
