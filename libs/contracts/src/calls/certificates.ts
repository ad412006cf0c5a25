import { z } from 'zod';
import { internalCall, messageCall } from '../call.js';
import * as field from '../fields.js';
import * as value from '../values.js';

const text = z.string();

export const certificateCalls = {
  downloadCertificate: messageCall({
    service: 'certificate',
    path: '/v2/BDC-GEN',
    access: 'member',
    summary: 'Fetch a certificate as a PDF. Only its donor and administrators may',
    input: z.object({ vid: field.id }),
    download: ['application/pdf'],
    outcomes: {
      CERTIFICATE_UNKNOWN: { message: 'No certificate has this id.' },
      CERTIFICATE_PENDING: {
        message:
          'Your donation is recorded. The certificate will be mailed as soon as it is ready.',
      },
    },
    problems: ['FORBIDDEN'],
  }),
  verifyDonor: messageCall({
    service: 'certificate',
    path: '/v1/verification',
    access: 'anyone',
    summary: "Read the public card of a certificate's donor",
    input: z.object({ vid: field.id }),
    outcomes: {
      FOUND: {
        message: 'FOUND',
        body: {
          details: z.object({
            UserName: text,
            UserDOB: text.describe('The year alone, unless the donor chose otherwise'),
            UserSex: text,
            UserAge: text,
            UserDN: value.count.describe('Number of donations'),
            BloodGroup: text,
            UserProfile: text,
          }),
          donatedOn: value.day,
          /** False for a group that is only the donor's word. */
          groupVerified: z.boolean(),
        },
      },
      CERTIFICATE_UNKNOWN: {
        message: 'No donation has this verification id.',
        body: { revoked: z.boolean() },
      },
    },
  }),

  getCertificateFile: internalCall({
    service: 'certificate',
    summary: 'Fetch a certificate to attach to a mail',
    input: z.object({ vid: value.id }),
    output: z.object({ pdf: z.base64() }),
  }),
};
