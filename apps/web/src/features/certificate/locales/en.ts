const en = {
  title: 'Blood Donation Certificate',
  myDonations: 'My donations',
  download: 'Download PDF',
  publicCard: 'See my public card',
  saved: 'Your certificate is ready',
  savedText: 'Look for {{file}} in your downloads.',
  cannotShow: 'We cannot show the certificate on this page. Open the downloaded file to see it.',
  pending: 'Your certificate is being made',
  pendingText:
    'Your donation is recorded. The certificate will appear here, and we will tell you when it is ready.',
  unknown: 'We cannot find this certificate',
  unknownText: 'Check that the whole link was copied.',
  reissue: {
    label: 'Correct the name',
    question: 'Make this certificate again?',
    text: 'It will bear the name that is in the donor’s profile now, and be mailed again. A donor can mend a spelling once; an administrator can do more.',
    done: 'The certificate is being made again for {{name}}.',
    unchanged: 'It already says {{name}}. Correct the name in the profile first.',
  },
  codes: {
    NAME_TOO_DIFFERENT:
      'An administrator must make this change. Please write to us from the contact page.',
  },
  verify: {
    title: 'Donor verification',
    genuine: 'This certificate is genuine. The donation was made on {{day}}.',
    seal: 'Verified by VeerSetu',
    name: 'VEER NAME',
    birthDay: 'DATE OF BIRTH',
    sex: 'GENDER',
    age: 'VEER AGE',
    donations: 'NUMBER OF DONATION',
    group: 'BLOOD GROUP',
    selfDeclared: '{{group}} (self-declared)',
    revoked: 'This certificate was revoked',
    revokedText: 'An administrator withdrew it, so it no longer stands for a donation.',
    failed: 'Not verified',
    failedText: 'No donation has this verification id. Check the link and try again.',
  },
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    certificate: typeof en;
  }
}
