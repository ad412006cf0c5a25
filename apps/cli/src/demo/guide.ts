import { fileURLToPath } from 'node:url';
import { CENTRE_TOWN, DEMO_DONORS, DEMO_LOGINS, DEMO_NEED, DEMO_PASSWORD } from './members.js';

const SAMPLE_FORM = fileURLToPath(new URL('../../assets/sample-form.png', import.meta.url));
const FAMILY_PHONE = '9876543219';

const { requester, donor, administrator, coordinator, volunteer, officer } = DEMO_LOGINS;
const { bloodGroup, hospital, city, pincode } = DEMO_NEED;
const NEED = `${bloodGroup} whole blood at ${hospital}, ${city} ${pincode}`;

const stepsByPhone = (textsUrl: string): string[] => [
  `  1. Without signing in, ask for ${NEED}, needed within 3 hours.`,
  `     Give the mobile number ${FAMILY_PHONE}. Its code arrives at ${textsUrl}/?phone=${FAMILY_PHONE}`,
  `  2. Read the alert on the donor's phone: ${textsUrl}/?phone=${donor.phone}`,
  "  3. Tap Yes on WhatsApp and answer two questions, or follow the SMS's link.",
  "  4. On the request's page, mark the pledge as donated. The certificate's link reaches the donor.",
];

const stepsByMail = (inboxUrl: string | undefined): string[] => [
  `  1. Sign in as ${requester.username} and ask for ${NEED}.`,
  `  2. Read the alert: ${inboxUrl ? `${inboxUrl}/search?q=to:${donor.email}` : `mail to ${donor.email}`}`,
  '  3. Open its link and say yes.',
  `  4. As ${requester.username}, mark the pledge as donated. The donor is mailed a certificate.`,
];

/** `textsUrl` is given when the catcher takes both SMS and WhatsApp. */
export function demoGuide(folder: string, inboxUrl?: string, textsUrl?: string): string[] {
  return [
    '',
    `This is a demo: its ${DEMO_DONORS} donors are generated, and none is a real person.`,
    'Blood centres with "(generated)" in their names do not exist either, and their stock is made up.',
    '',
    `  Usernames  ${[requester, donor, administrator].map(({ username }) => username).join(', ')}`,
    `  Password   ${DEMO_PASSWORD}`,
    '',
    ...(textsUrl ? stepsByPhone(textsUrl) : stepsByMail(inboxUrl)),
    '',
    `  For the hospital's form, which can follow the request, upload ${SAMPLE_FORM}`,
    '',
    `  A helpline's night: sign in as ${coordinator.username} or ${volunteer.username}, and open Workspace.`,
    `  A blood centre's counter: sign in as ${officer.username}, and open Workspace.`,
    `  Its stock, beside the network's: open /centres?pincode=${CENTRE_TOWN.pincode}, and choose a blood group.`,
    '',
    `To begin afresh, stop the demo and delete ${folder}.`,
  ];
}
