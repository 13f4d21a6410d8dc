import { createWithStore } from '@efie/contract';
import { api } from './api';
import { compareSlice } from './features/compare/compare-slice';

export const withStore = createWithStore({
  api,
  reducers: { [compareSlice.reducerPath]: compareSlice.reducer },
});
