import { expect, test } from '@jest/globals';
import { donorGroupsFor } from '../blood/compatibility.js';
import { after, before, DAY, HOUR, MINUTE } from '../time/durations.js';
import { chooseWave, type BandQuery } from './choose-wave.js';
import { bandOf, learnPrior } from './prior.js';
import { shelfYesesWanted, sparingLastAlerts, type PatientNearby } from './shelf-appeal.js';

const now = new Date('2027-01-01T06:00:00Z');
const prior = learnPrior({ alerts: [], pledges: { tries: 0, hits: 0 } });
const appeal = { units: 15, pledges: [], waves: [], neededBy: after(now, 3 * DAY) };
const patient = { units: 2, pledges: [], poolExhausted: false, nextWaveAt: after(now, MINUTE) };
const wanted = (patients: PatientNearby[], scarcity = 0, hadShortage = false) =>
  shelfYesesWanted(appeal, prior, { scarcity, patients, hadShortage }, now);

test('an appeal waits while a patient nearby is choosing donors, or has run out of them', () => {
  expect(wanted([patient])).toBe(15);
  expect(wanted([{ ...patient, nextWaveAt: now }])).toBe(0);
  expect(wanted([{ ...patient, poolExhausted: true }])).toBe(0);
  expect(wanted([], 0, true)).toBe(0);
  const covered = { units: 1, pledges: [{ status: 'pledged' as const }] };
  expect(wanted([{ ...patient, ...covered, poolExhausted: true }])).toBe(15);
});

test('an appeal asks for less as donors grow scarce, and for nobody after its last day', () => {
  expect(wanted([], 0.6)).toBeCloseTo(6);
  expect(wanted([], 1)).toBe(0);
  const over = { ...appeal, neededBy: before(now, HOUR) };
  expect(
    shelfYesesWanted(over, prior, { scarcity: 0, patients: [], hadShortage: false }, now),
  ).toBe(0);
});

test("an appeal leaves a donor's last alert, even next door and in its last hour", async () => {
  const donors = [0, 1, 2].map(
    (alerts) => ({ bloodGroup: 'O-', km: 1, keenness: 1, alerts }) as const,
  );
  const source = ({ band, fewerAlertsThan }: BandQuery) =>
    donors.filter(({ km, alerts }) => bandOf(km) === band && alerts < fewerAlertsThan);
  const need = { bloodGroup: 'O-', component: 'WHOLE BLOOD', neededBy: after(now, HOUR) } as const;
  const asked = async (from: Parameters<typeof chooseWave<(typeof donors)[number]>>[0]) =>
    (await chooseWave(from, { need, prior, yeses: 5, now })).chosen.map(
      (it) => it.candidate.alerts,
    );
  expect(await asked(source)).toContain(2);
  expect(await asked(sparingLastAlerts(source))).not.toContain(2);
});

test('an appeal asks for its own group, and spares the others that would fit a patient', () => {
  const need = { bloodGroup: 'A+', component: 'WHOLE BLOOD', shelf: true } as const;
  expect(donorGroupsFor(need)).toEqual(['A+']);
  expect(donorGroupsFor({ ...need, anyGroup: true })).toHaveLength(8);
});
