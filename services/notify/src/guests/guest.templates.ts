import { donationShortTexts } from '../donors/donation.short-texts.js';
import { pledgeShortTexts } from '../donors/pledge.short-texts.js';
import { formatTime } from '../templates/formats.js';
import type { ShortText } from '../templates/short-text.js';
import { TemplateContext } from '../templates/template-context.js';
import { defineTemplates, type Notice } from '../templates/template.js';
import { guestShortTexts } from './guest.short-texts.js';

interface Refs {
  uid: string;
  rid: string;
}

/** A helpline typed the number and nobody has proved it, so these hold nothing of the patient. */
async function toGuest(context: TemplateContext, uid: string, short: ShortText): Promise<Notice> {
  const { phone } = await context.serviceClient.call('describeGuest', { uid });
  return { to: { phone, language: 'en' }, subject: '', blocks: [], short };
}

export const guestTemplates = defineTemplates({
  guestPledged: async (
    context: TemplateContext,
    { uid, rid, pledgeId, amended }: Refs & { pledgeId: string; amended: boolean },
  ): Promise<Notice | null> => {
    const { pledges, hospitalName: hospital } = await context.serviceClient.call(
      'describeRequest',
      { rid },
    );
    const pledge = pledges.find(({ id }) => id === pledgeId);
    if (pledge?.status !== 'pledged') return null;
    const { pathname, search } = new URL(context.declineUrl(rid, uid));
    const link = context.shortUrl(`/${encodeURIComponent(pathname.slice(1) + search)}`);
    return toGuest(
      context,
      uid,
      amended
        ? guestShortTexts.guestAmended({ hospital })
        : guestShortTexts.guestPledged({ hospital, time: formatTime(pledge.arriveBy, 'en'), link }),
    );
  },

  guestReleased: async (context: TemplateContext, { uid, rid }: Refs): Promise<Notice> =>
    toGuest(
      context,
      uid,
      pledgeShortTexts.pledgeReleased({ hospital: (await context.need(rid)).hospitalName }),
    ),

  guestCertificate: async (
    context: TemplateContext,
    { vid }: { vid: string },
  ): Promise<Notice | null> => {
    const { guest, revoked } = await context.serviceClient.call('describeDonation', { vid });
    if (!guest || revoked) return null;
    return toGuest(
      context,
      guest,
      donationShortTexts.certificate({ link: context.shortUrl(`/donor/verify/${vid}`) }),
    );
  },
});
