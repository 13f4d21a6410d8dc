import { parsePhoneNumberFromString } from 'libphonenumber-js/min';

// A number copied from a phone's contacts often comes wrapped in invisible direction marks.
const invisible = /\p{Cf}/gu;
// Ghana is judged by prefix and length, so that the rule does not shift with the library's tables.
const ghanaian = /^(?:2[03-9]|3\d|5[03-79])\d{7}$/;

/** Reads a number as people type it into E.164. One without a country code is Ghanaian. */
export function parsePhone(text: string): string | undefined {
  const phone = parsePhoneNumberFromString(text.replace(invisible, '').trim(), {
    defaultCountry: 'GH',
    extract: false,
  });
  // E.164 has no place for an extension, and dropping it would lose part of what was typed.
  if (!phone || phone.ext) return undefined;
  const isValid =
    phone.countryCallingCode === '233' ? ghanaian.test(phone.nationalNumber) : phone.isValid();
  return isValid ? phone.number : undefined;
}
