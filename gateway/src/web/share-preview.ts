import type { Need } from '@veersetu/contracts/calls/request-views';
import type { Site } from '@veersetu/directories/site';
import { SITE_LOGO_PATH } from '@veersetu/domain/site/site-name';
import type { Component } from '@veersetu/domain/blood/components';
import { INDIA_TIME_ZONE } from '@veersetu/domain/time/days';
import { escaped } from './branding.js';

const COMPONENT_NAMES: Record<Component, string> = {
  'WHOLE BLOOD': 'blood',
  DRC: 'red cells',
  SDP: 'platelets (SDP)',
  'PLATELET DONATION': 'platelets',
  'PLASMA DONATION': 'plasma',
};

const deadlineFormat = new Intl.DateTimeFormat('en-IN', {
  timeZone: INDIA_TIME_ZONE,
  dateStyle: 'medium',
  timeStyle: 'short',
});

function previewOf(need: Need): { title: string; description: string } {
  const what = `${need.bloodGroup}${need.bombay ? ' Bombay (Oh)' : ''} ${COMPONENT_NAMES[need.bloodType]}`;
  const where = `${need.hospitalName}, ${need.cityName}`;
  if (need.shelf) {
    return need.status === 'open'
      ? {
          title: `${where} is low on ${what}`,
          description: `A blood centre's appeal, and no emergency. Choose a time before ${deadlineFormat.format(new Date(need.neededBy))}.`,
        }
      : { title: `Over: the appeal of ${where}`, description: 'This appeal has ended.' };
  }
  if (need.status !== 'open') {
    return {
      title: `No longer needed: ${what} at ${where}`,
      description: 'This request has ended.',
    };
  }
  return {
    title: `${what} needed at ${where}`,
    description: [
      `${need.state === 'overdue' ? 'Overdue: it was needed' : 'Needed'} by ${deadlineFormat.format(new Date(need.neededBy))}.`,
      `${need.unitsGiven} of ${need.units} given, ${need.coming} pledged.`,
      ...(need.anyGroup ? ['Donors of any group are welcome.'] : []),
    ].join(' '),
  };
}

/** WhatsApp runs no script, so its preview card is made from tags in the page as it is served. */
export function withSharePreview(page: string, need: Need, publicUrl: string, site: Site): string {
  const preview = previewOf(need);
  const tags = Object.entries({
    ...preview,
    type: 'website',
    site_name: site.name.en,
    url: `${publicUrl}/need/${need.rid}`,
    image: publicUrl + (site.logo ? SITE_LOGO_PATH : '/share-card.png'),
  }).map(([name, content]) => `<meta property="og:${name}" content="${escaped(content)}">`);
  const head = `<title>${escaped(preview.title)}</title>${tags.join('')}`;
  return page.replace(/<title>.*?<\/title>/s, () => head);
}
