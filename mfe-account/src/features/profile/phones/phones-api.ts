import { rpc } from '@efie/contract';
import { api } from '../../../api';

export interface OwnPhones {
  gateway: 'off' | 'inbox' | 'arkesel';
  numbers: { phone: string; takesNotices: boolean }[];
}

const changes = { invalidatesTags: ['Phones'] } as const;

export const {
  useOwnPhonesQuery,
  useSendPhoneCodeMutation,
  useVerifyPhoneMutation,
  useSetNoticePhoneMutation,
  useRemovePhoneMutation,
} = api.enhanceEndpoints({ addTagTypes: ['Phones'] }).injectEndpoints({
  endpoints: (build) => ({
    ownPhones: build.query({
      query: rpc('own_phones', { get: true }),
      providesTags: ['Phones'],
      keepUnusedDataFor: 0,
    }),
    sendPhoneCode: build.mutation({ query: rpc('send_phone_code') }),
    verifyPhone: build.mutation({ query: rpc('verify_phone'), ...changes }),
    setNoticePhone: build.mutation({ query: rpc('set_notice_phone'), ...changes }),
    removePhone: build.mutation({ query: rpc('remove_phone'), ...changes }),
  }),
});
