import { describe, expect, it } from '@jest/globals';
import { BLOOD_GROUPS, POPULATION_SHARE } from '@veersetu/domain/blood/groups';
import { parsePhone } from '@veersetu/domain/input/phone';
import { loadPlaces } from '@veersetu/directories/load-places';
import { generateDonors } from './members.js';

const places = loadPlaces();
const donors = generateDonors(places, '2026-01-01');

describe("the demo's donors", () => {
  it.each(BLOOD_GROUPS)("have India's share of %s, within two points", (group) => {
    const percent = (100 * donors.filter((it) => it.bloodGroup === group).length) / donors.length;

    expect(percent).toBeGreaterThan(0);
    expect(Math.abs(percent - POPULATION_SHARE[group])).toBeLessThan(2);
  });

  it('live at real pincodes, say that they are generated, and cannot be rung or mailed', () => {
    const doubtful = donors.filter(
      ({ pincode, name, phone, email }) =>
        !places.find(pincode) ||
        !name.endsWith('(generated)') ||
        parsePhone(phone) ||
        !email.endsWith('.invalid'),
    );

    expect(doubtful).toEqual([]);
  });

  it('are the same at every start', () => {
    expect(generateDonors(places, '2026-01-01')).toEqual(donors);
  });
});
