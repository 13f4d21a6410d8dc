export type Status = 'Submitted' | 'Under review' | 'Approved' | 'Declined' | 'Withdrawn';

export interface Step {
  id: number;
  status: Status;
  note: string | null;
  created_at: string;
}

/** As `mortgage_applications` holds it, with its steps. Money is in pesewas. */
export interface Application {
  id: number;
  reference: string;
  status: Status;
  property_value: number;
  down_payment: number;
  interest_rate: number;
  loan_term: number;
  lender_name: string | null;
  lender_is_sample: boolean;
  fee: number;
  full_name: string;
  phone: string;
  employment: string;
  monthly_income: number;
  monthly_debts: number;
  notes: string | null;
  created_at: string;
  steps: Step[];
}
