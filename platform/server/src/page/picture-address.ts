/** A picture that a page function names, unless it names none or nonsense. */
export const pictureAddress = (address?: string | null) =>
  address && URL.canParse(address, 'http://localhost') ? address : undefined;
