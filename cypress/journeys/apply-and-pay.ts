import { fill, follow, press, registerAndConfirm, seeHeading, seeText } from './common-steps';
import type { Journey, Step } from './steps';

const pick = (name: string): Step => ({
  verb: 'click',
  target: { within: 'dialog', role: 'radio', name },
});

export const applyAndPay: Journey = {
  name: 'a seeker applies for a mortgage, pays its fee by mobile money and reopens the receipt',
  steps: ({ email }) => [
    { verb: 'visit', path: '/register' },
    ...registerAndConfirm(email),
    { verb: 'visit', path: '/mortgage?amount=500000&downPayment=100000' },
    follow('Apply Now'),
    { verb: 'seeValue', target: { label: 'Full name' }, text: 'Sample Visitor' },
    { verb: 'select', target: { label: 'Employment' }, option: 'Employed' },
    fill('Monthly income', '30k'),
    press('Submit application'),
    seeHeading(/^Application MA-/),

    press('Pay the fee'),
    seeText('This payment is simulated', 'dialog'),
    pick('Mobile Money'),
    press('Continue', 'dialog'),
    pick('MTN'),
    fill('Mobile number', '024 412 3456', 'dialog'),
    press('Pay GH₵6,000.00', 'dialog'),

    seeHeading('Simulated payment complete'),
    { verb: 'reload' },
    seeText('GH₵6,000.00'),
    seeText('Mobile Money, MTN ending 3456'),
    follow('Back to your application'),
    follow('View receipt'),
    seeText(/^Processing fee for mortgage application MA-/),
    follow('All payments'),
    seeText('1 payment'),
  ],
};
