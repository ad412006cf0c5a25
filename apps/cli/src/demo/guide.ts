import { fileURLToPath } from 'node:url';
import { DEMO_DONORS, DEMO_LOGINS, DEMO_NEED, DEMO_PASSWORD } from './members.js';

const SAMPLE_FORM = fileURLToPath(new URL('../../assets/sample-form.png', import.meta.url));

export function demoGuide(folder: string, inboxUrl: string | undefined): string[] {
  const { requester, donor, administrator } = DEMO_LOGINS;
  const { bloodGroup, hospital, city, pincode } = DEMO_NEED;
  const alerts = inboxUrl ? `${inboxUrl}/search?q=to:${donor.email}` : `mail to ${donor.email}`;
  return [
    '',
    `This is a demo: its ${DEMO_DONORS} donors are generated, and none is a real person.`,
    'Blood centres with "(generated)" in their names do not exist either.',
    '',
    `  Usernames  ${[requester, donor, administrator].map(({ username }) => username).join(', ')}`,
    `  Password   ${DEMO_PASSWORD}`,
    '',
    `  1. Sign in as ${requester.username} and ask for ${bloodGroup} whole blood at ${hospital}, ${city} ${pincode}.`,
    `     For the hospital's form, upload ${SAMPLE_FORM}`,
    `  2. Read the alert: ${alerts}`,
    `  3. Open its link in a private window, sign in as ${donor.username} and say YES.`,
    `  4. As ${requester.username}, mark the pledge as donated. The donor is mailed a certificate.`,
    '',
    `To begin afresh, stop the demo and delete ${folder}.`,
  ];
}
