import type { AuthState, User } from '@efie/contract';
import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { shallowEqual } from 'react-redux';

export const authSlice = createSlice({
  name: 'auth',
  initialState: (): AuthState => ({ status: 'loading', user: null }),
  reducers: {
    // Supabase repeats its events, and the same state must not render every app again.
    userFound(state, { payload: user }: PayloadAction<User | null>): AuthState {
      if (state.status !== 'loading' && shallowEqual(state.user, user)) return state;
      return user ? { status: 'signed-in', user } : { status: 'signed-out', user: null };
    },
  },
});

export const { userFound } = authSlice.actions;
