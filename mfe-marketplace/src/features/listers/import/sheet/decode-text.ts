function utf16Order(bytes: Uint8Array) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  // Without a mark, every other byte of Latin text is zero.
  const opening = bytes.subarray(0, 400);
  const isZeroAt = (parity: number) =>
    opening.filter((byte, index) => byte === 0 && index % 2 === parity).length > opening.length / 3;
  if (isZeroAt(1)) return 'utf-16le';
  return isZeroAt(0) ? 'utf-16be' : undefined;
}

/** Text as spreadsheets save it: UTF-8 or UTF-16 with or without a mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);

  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // A stray byte in a file that is otherwise UTF-8 must not garble every cedi sign in it.
    const text = new TextDecoder().decode(bytes);
    const count = (pattern: RegExp) => text.length - text.replace(pattern, '').length;
    const isUtf8 = count(/[\u0080-\ufffc]/g) >= count(/\ufffd/g);
    return isUtf8 ? text : new TextDecoder('windows-1252').decode(bytes);
  }
}
