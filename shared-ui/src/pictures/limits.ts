export const maximumMegabytes = 40;

/** Enough for a 108-megapixel phone. Decoding takes four bytes a pixel, however small the file. */
export const maximumMegapixels = 120;
