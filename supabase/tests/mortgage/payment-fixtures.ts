import { ownerQuery } from '../../testing';

/** An application of the user's, as what a payment is for. */
export async function application(
  { id }: { id: string },
  fee = 4_200_00,
  status = 'Submitted',
  lender: string | null = null,
) {
  const [added] = await ownerQuery<{ id: string }>(
    `insert into public.mortgage_applications (user_id, fee, status, property_value, interest_rate,
       loan_term, full_name, phone, employment, monthly_income, lender_name, lender_is_sample)
     values ($1, $2, $3, 35000000, 24, 15, 'Ama', '+233244123456', 'Employed', 1, $4, $5) returning id`,
    [id, fee, status, lender, lender === 'Sample Bank'],
  );
  return { purpose: 'application_fee', subject_id: Number(added?.id) };
}
