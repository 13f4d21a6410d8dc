/** A Ghanaian number as it is written at home ("024 412 3456"). Any other stays as it is. */
export function formatPhone(e164: string): string {
  return e164.replace(/^\+233(\d{2})(\d{3})(\d{4})$/, '0$1 $2 $3');
}
