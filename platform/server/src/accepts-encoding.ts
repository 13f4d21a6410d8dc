export function acceptsEncoding(header: string, encoding: string): boolean {
  return header.split(',').some((offer) => {
    const [name, quality] = offer.split(';').map((part) => part.trim().toLowerCase());
    return name === encoding && !/^q=0(\.0*)?$/.test(quality ?? '');
  });
}
