import { maximumMegabytes, maximumMegapixels } from './limits';

const messages = {
  heic: 'This browser cannot read HEIC photos. Save the photo as a JPEG and try again.',
  svg: 'SVG drawings are not accepted. Choose a JPEG, PNG or WebP picture.',
  'other-format': 'This browser cannot read this kind of picture. Choose a JPEG, PNG or WebP.',
  'not-a-picture': 'This file is not a picture. Choose a JPEG, PNG or WebP picture.',
  damaged: 'This picture is damaged or incomplete. Try another copy of it.',
  'too-large': `This picture is too large. Choose one of at most ${maximumMegabytes} MB and ${maximumMegapixels} megapixels.`,
  'out-of-memory': 'This picture is too large for this device. Choose a smaller one.',
  unreadable: 'This file could not be opened. Save it to this device and try again.',
  'not-a-panorama': 'This is not a 360° picture, which is twice as wide as it is high.',
};

export type PictureFault = keyof typeof messages;

/** Its message is written for the person who chose the file. */
export class PictureError extends Error {
  override name = 'PictureError';
  readonly fault: PictureFault;

  constructor(fault: PictureFault) {
    super(messages[fault]);
    this.fault = fault;
  }
}
