import { characterCount, storableText } from '@efie/shared-ui';
import { parsePhone } from '@efie/shared-ui/phone';
import { bandFor, shareOf } from '../../shared/fees';
import { readAll } from '../../shared/read-all';
import type { LendersAndFees } from '../../shared/with-lenders-and-fees';
import {
  readDownPayment,
  readMoney,
  readPropertyValue,
  readRate,
  readYears,
} from '../../shared/loan/read-fields';
import { offerOf } from '../lenders/offer';
import { employments, type Answers } from './answers';

export const longestNotes = 1000;
const longestName = 120;

function readText(text: string, most: number) {
  const value = storableText(text);
  return characterCount(value) > most ? { error: `Use up to ${most} characters` } : { value };
}

function readPhone(text: string) {
  if (!text.trim()) return { error: 'Phone number is required' };
  const value = parsePhone(text);
  return value ? { value } : { error: 'Enter a phone number, like 024 412 3456' };
}

function readApplicant({ fullName, phone, employment, income, debts, notes }: Answers) {
  const name = readText(fullName.replace(/\p{Cc}/gu, ' '), longestName);
  const earned = readMoney(income, 'Monthly income');
  return {
    fullName: name.value === '' ? { error: 'Full name is required' } : name,
    phone: readPhone(phone),
    employment: employments.includes(employment)
      ? { value: employment }
      : { error: 'Choose how you earn' },
    income: earned.value === 0 ? { error: 'Monthly income is required' } : earned,
    debts: readMoney(debts, 'Other repayments'),
    notes: readText(notes, longestNotes),
  };
}

/** The form's messages, the loan once its fields are right, and what to send once they all are. */
export function readApplication(answers: Answers, { lenders, bands }: LendersAndFees) {
  const lender = lenders.find(({ id }) => String(id) === answers.lender);
  const amount = readPropertyValue(answers.amount);
  const loanReadings = {
    amount,
    downPayment: readDownPayment(answers.downPayment, amount.value),
    term: readYears(answers.term),
    rate: lender ? { value: lender.rate } : readRate(answers.rate),
  };
  const applicant = readApplicant(answers);
  const { errors, values } = readAll({
    ...loanReadings,
    ...applicant,
    lender:
      answers.lender && !lender
        ? { error: 'That lender is no longer listed. Choose another.' }
        : {},
  });

  const terms = readAll(loanReadings).values;
  if (!terms) return { errors, lender };

  const inputs = { ...terms, propertyTax: 0, homeInsurance: 0 };
  const borrowed = inputs.amount - inputs.downPayment;
  const percent = lender?.processing_percent ?? bandFor(bands, 'processing', borrowed)?.percent;
  const fee = shareOf(borrowed, percent ?? 0);
  const earnings = {
    income: readMoney(answers.income, '').value ?? 0,
    debts: applicant.debts.value ?? 0,
  };

  return {
    errors,
    lender,
    loan: { inputs, fee, obstacles: lender ? offerOf(lender, inputs, earnings).obstacles : [] },
    submission: values && {
      property_value: values.amount,
      down_payment: values.downPayment,
      interest_rate: values.rate,
      loan_term: values.term,
      lender_id: lender?.id,
      fee,
      full_name: values.fullName,
      phone: values.phone,
      employment: values.employment,
      monthly_income: values.income,
      monthly_debts: values.debts,
      notes: values.notes,
    },
  };
}

export type ApplicationReading = ReturnType<typeof readApplication>;
