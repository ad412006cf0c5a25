import { expect, test } from '@jest/globals';
import type { Need } from '@veersetu/contracts/calls/request-views';
import { Site } from '@veersetu/directories/site';
import { withSharePreview } from './share-preview.js';

const need: Need = {
  rid: 'abc',
  status: 'open',
  bloodGroup: 'O-',
  bloodType: 'DRC',
  bombay: false,
  anyGroup: false,
  units: 3,
  unitsGiven: 1,
  pledged: 1,
  coming: 1,
  full: false,
  hospitalName: 'City Hospital',
  cityName: 'Pune',
  pinCode: '411001',
  neededBy: '2027-01-31T13:00:00.000Z',
};
const preview = (given: Partial<Need>) =>
  withSharePreview(
    '<head><title>VeerSetu</title></head>',
    { ...need, ...given },
    'https://example.org',
    new Site(),
  );

test('the card gives the group, the hospital, the deadline in India and the live state', () => {
  expect(preview({})).toContain('"og:title" content="O- red cells needed at City Hospital, Pune"');
  expect(preview({})).toMatch(/Needed by 31 Jan 2027, 6:30\spm\. 1 of 3 given, 1 pledged\./);
});

test('an ended request is no longer needed', () => {
  expect(preview({ status: 'fulfilled' })).toContain(
    '"og:title" content="No longer needed: O- red cells',
  );
});

test("a hospital's name stays text", () => {
  const page = preview({ hospitalName: `"><script>$'</script>` });
  expect(page).not.toContain('<script>');
  expect(page.match(/<\/head>/g)).toHaveLength(1);
});
