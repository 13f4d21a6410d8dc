import { rpc } from '@efie/contract';
import { api } from '../../../api';

export const { useBecomeListerMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    becomeLister: build.mutation({ query: rpc('become_lister') }),
  }),
});
