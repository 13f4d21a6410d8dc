import { userChanged } from '@efie/contract';
import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { compareLimit, readPicks, type ComparePick } from './stored-picks';

export const compareSlice = createSlice({
  name: 'compare',
  initialState: () => ({ picks: [] as ComparePick[], isOpen: false, trayIds: [] as string[] }),
  reducers: {
    picked(state, { payload: picks }: PayloadAction<ComparePick[]>) {
      state.picks = picks;
      state.isOpen = picks.length === compareLimit;
    },
    opened(state, { payload: isOpen }: PayloadAction<boolean>) {
      state.isOpen = isOpen;
    },
    trayMounted(state, { payload: id }: PayloadAction<string>) {
      // Not in the first state, which must be the server's.
      if (state.trayIds.length === 0 && state.picks.length === 0) state.picks = readPicks();
      state.trayIds.push(id);
    },
    trayUnmounted(state, { payload: id }: PayloadAction<string>) {
      state.trayIds = state.trayIds.filter((other) => other !== id);
      if (state.trayIds.length === 0) state.isOpen = false;
    },
  },
  // Logging in keeps what is stored, and logging out has removed it.
  extraReducers: (builder) =>
    builder.addCase(userChanged, (state) => ({ ...state, picks: readPicks(), isOpen: false })),
  selectors: {
    picks: (state) => state.picks,
    isOpen: (state) => state.isOpen,
    shownTrayId: (state) => state.trayIds[0],
  },
});
