import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

interface TitleState {
  route: string | null;
  /** Set by a page whose title depends on its data. */
  page: string | null;
}

export const titleSlice = createSlice({
  name: 'title',
  initialState: (): TitleState => ({ route: null, page: null }),
  reducers: {
    routeTitleSet: (state, { payload }: PayloadAction<string>) => ({ ...state, route: payload }),
    pageTitleSet: (state, { payload }: PayloadAction<string | null>) => ({
      ...state,
      page: payload,
    }),
  },
});

export const { routeTitleSet, pageTitleSet } = titleSlice.actions;
