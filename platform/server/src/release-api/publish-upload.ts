import {
  largestUploadBytes,
  ReleaseError,
  unpackUpload,
  uploadSchema,
  uploadTooLarge,
} from '@efie/release';
import { z } from 'zod';
import { parseBody, requireRight, type Operation } from './caller';

const schema = uploadSchema.extend({ notes: z.string().optional() });

/** Only a token brings new code to the site. A person chooses among what their team published. */
export const publishUpload: Operation = async (caller, readBody) => {
  if (caller.releaser.kind !== 'token') {
    throw new ReleaseError("Publishing needs the team's token.", 'forbidden');
  }
  const body = await readBody({ bytes: largestUploadBytes, message: uploadTooLarge });
  const upload = parseBody(schema, body);
  const build = unpackUpload(upload);
  requireRight(caller, build.descriptor.app);
  return caller.releases.publish(build, { notes: upload.notes });
};
