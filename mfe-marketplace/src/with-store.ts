import { createWithStore } from '@efie/contract';
import { api } from './api';
import { compareSlice } from './features/seekers/compare/compare-slice';

export const withStore = createWithStore({
  api,
  reducers: { [compareSlice.reducerPath]: compareSlice.reducer },
});
