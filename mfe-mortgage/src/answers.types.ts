import type { RecordPage } from '@efie/shared-ui';
import type { ReviewedApplication } from './features/admin-applications/review-api';
import type { AdminPayments } from './features/admin-payments/admin-payments-api';
import type { Application } from './features/application/types';
import type { Payment, Quote } from './features/payment/types';
import type { SavedCalculation } from './features/saved/saved-calculations';

// The database tests hold every real answer to these.
declare module '@efie/supabase/types' {
  interface Answers {
    admin_mortgage_applications: RecordPage<ReviewedApplication>;
    admin_payments: AdminPayments;
    check_payment: Payment | null;
    make_payment: Payment;
    my_mortgage_applications: RecordPage<Application>;
    payment_page: RecordPage<Payment>;
    payment_quote: Quote;
    saved_calculation_page: RecordPage<SavedCalculation>;
    start_payment: Payment;
  }
}
