import { parsePhoneNumberFromString } from 'libphonenumber-js/min';

/** Reads a number as people type it into E.164. One without a country code is Ghanaian. */
export function parsePhone(text: string): string | undefined {
  const number = parsePhoneNumberFromString(text.trim(), { defaultCountry: 'GH', extract: false });
  return number?.isValid() ? number.number : undefined;
}
