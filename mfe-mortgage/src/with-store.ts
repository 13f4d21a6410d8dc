import { createWithStore } from '@efie/contract';
import { api } from './api';

export const withStore = createWithStore({ api });
