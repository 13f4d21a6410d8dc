import { rpc } from '@efie/contract';
import type { RecordPage } from '@efie/shared-ui';
import { api } from '../../api';
import type { Payment } from '../payment/types';

/** The address is null once the payer's account is deleted. */
export interface AdminPayments extends RecordPage<Payment & { email: string | null }> {
  gateway: 'off' | 'simulated' | 'paystack';
}

export const { useAdminPaymentsQuery, useRefundPaymentMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    adminPayments: build.query({
      query: rpc('admin_payments'),
      providesTags: ['Payments'],
      keepUnusedDataFor: 0,
    }),
    refundPayment: build.mutation({ query: rpc('refund_payment'), invalidatesTags: ['Payments'] }),
  }),
});
