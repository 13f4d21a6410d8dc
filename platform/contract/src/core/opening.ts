/**
 * An opening is the top of a page as the server sends it, shown until the page's code has run. It
 * is a component that the build draws once, with a blank for each of these, and the server fills in.
 * So it can print them, but not test or change them. One that the page function omits is empty.
 */
export interface OpeningProps {
  siteName: string;
  title: string;
  description: string;
  leadImage: string;
}

/** `files` is the address of the release's folder, for the pictures that an opening imports. */
export type OpeningBlank = keyof OpeningProps | 'files';

export const blankFor = (name: OpeningBlank) => `{{${name}}}`;

export const openingElementId = 'efie-opening';
