import { expect, test } from '@jest/globals';
import type { Fact } from '@veersetu/contracts/events';
import { bloodFits } from '@veersetu/domain/blood/compatibility';
import { COMPONENTS } from '@veersetu/domain/blood/components';
import { BLOOD_GROUPS } from '@veersetu/domain/blood/groups';
import { isFull, latePledges, livePledges, unitsGiven } from '@veersetu/domain/requests/progress';
import { after, HOUR, MINUTE } from '@veersetu/domain/time/durations';
import * as fc from 'fast-check';
import { applyConsequences, end, passTime, stopWaitingFor } from './lifecycle.js';
import { RequestChange } from './request-events.js';
import type { BloodRequest, Pledge } from './request.schema.js';

const SEEDED = { seed: 20_261_225, numRuns: 300 };
const START = new Date('2027-01-01T00:00Z');

type Edit = (request: BloodRequest, now: Date) => void;
interface Step {
  before: BloodRequest;
  request: BloodRequest;
  now: Date;
  events: Fact[];
}

const units = fc.integer({ min: 1, max: 5 });
const needs = fc.record({
  bloodGroup: fc.constantFrom(...BLOOD_GROUPS),
  component: fc.constantFrom(...COMPONENTS),
  anyGroup: fc.boolean(),
  units,
  neededBy: fc.integer({ min: 0, max: 48 }).map((hours) => after(START, hours * HOUR)),
});

const pledging = fc.record({ pledge: fc.constantFrom(...BLOOD_GROUPS), hours: fc.nat(12) });
const answering = fc.record({
  nth: fc.nat(20),
  status: fc.constantFrom('donated', 'withdrawn', 'notCome', 'turnedAway'),
});
const actions = fc.oneof(
  { weight: 10, arbitrary: pledging },
  { weight: 6, arbitrary: answering },
  { weight: 4, arbitrary: fc.record({ wait: fc.constantFrom(MINUTE, HOUR, 3 * HOUR, 30 * HOUR) }) },
  { weight: 2, arbitrary: fc.record({ amend: needs }) },
  { weight: 1, arbitrary: fc.record({ cancel: fc.constantFrom(true, false, false) }) },
);
type Action = typeof actions extends fc.Arbitrary<infer T> ? T : never;

/** What the calls do to a request, behind the same guards. */
const editFor =
  (action: Action): Edit =>
  (request, now) => {
    if ('nth' in action) {
      const pledge = request.pledges[action.nth % request.pledges.length];
      if (!pledge || pledge.status === 'donated' || pledge.status === 'withdrawn') return;
      pledge.status = action.status;
      if (action.status === 'donated') pledge.vid = `vid of ${pledge.id}`;
    }
    if (request.status !== 'open') return;
    if ('cancel' in action && action.cancel) end(request, 'cancelled', now);
    if ('amend' in action && action.amend.units >= unitsGiven(request)) {
      Object.assign(request, action.amend, {
        neededBy: after(now, Number(action.amend.neededBy) - Number(START)),
      });
    }
    if (
      'pledge' in action &&
      !isFull(request) &&
      latePledges(request).length < 2 &&
      bloodFits({ bloodGroup: action.pledge }, request)
    ) {
      const [id, arriveBy] = [`pledge ${request.pledges.length}`, after(now, action.hours * HOUR)];
      const remindAt = action.hours > 1 ? after(arriveBy, -HOUR) : null;
      const pledge = { id, donor: `donor of ${id}`, bloodGroup: action.pledge, arriveBy, remindAt };
      request.pledges.push({ ...pledge, pledgedAt: now, status: 'pledged', vid: null } as Pledge);
    }
  };

/** `RequestsService.change`, without the database. */
function change(before: BloodRequest, now: Date, edit: Edit = () => undefined): Step {
  const request = { ...before, pledges: before.pledges.map((pledge) => ({ ...pledge })) };
  passTime(request, now);
  edit(request, now);
  applyConsequences(request, before, now);
  return { before, request, now, events: new RequestChange(before, request, null).events };
}

const lives = fc
  .tuple(needs, fc.array(actions, { maxLength: 40, size: 'max' }))
  .map(([need, actions]) => {
    const site = { patient: 'sealed', hospital: 'H', city: 'C', pincode: '560001' };
    const opened = { ...need, ...site, status: 'open', pledges: [] } as unknown as BloodRequest;
    const steps = [change(opened, START)];
    for (const action of actions) {
      const { request, now } = steps.at(-1)!;
      steps.push(change(request, after(now, 'wait' in action ? action.wait : 0), editFor(action)));
    }
    return steps;
  });

const atEveryStep = (check: (step: Step) => void) =>
  fc.assert(
    fc.property(lives, (steps) => steps.forEach(check)),
    SEEDED,
  );

test('the generated lives reach every ending, and every fate of a pledge', async () => {
  const requests = (await fc.sample(lives, SEEDED)).map((steps) => steps.at(-1)!.request);
  expect(new Set(requests.map(({ status }) => status)).size).toBe(4);
  expect(new Set(requests.flatMap(({ pledges }) => pledges.map(({ status }) => status))).size).toBe(
    7,
  );
});

test('a request ends once and for good, and says so once', async () => {
  await atEveryStep(({ before, request, events }) => {
    const hasEnded = before.status === 'open' && request.status !== 'open';
    expect(events.filter(({ type }) => type === 'request.ended')).toHaveLength(hasEnded ? 1 : 0);
    if (before.status !== 'open') {
      expect([request.status, request.endedAt]).toEqual([before.status, before.endedAt]);
    }
    if (request.status === 'fulfilled')
      expect(unitsGiven(request)).toBeGreaterThanOrEqual(request.units);
  });
});

test('a request holds only pledges that fit, that are not overdue, and that it has room for', async () => {
  await atEveryStep(({ request, now }) => {
    const needed = request.status === 'open' ? request.units - unitsGiven(request) : 0;
    const sound = livePledges(request).filter(
      ({ bloodGroup, arriveBy }) =>
        bloodFits({ bloodGroup }, request) && after(arriveBy, 2 * HOUR) > now,
    );
    expect(livePledges(request)).toHaveLength(sound.length);
    const late = sound.filter(
      ({ arriveBy }) => request.neededBy > now && arriveBy > request.neededBy,
    );
    expect(latePledges(request)).toEqual(late);
    expect(late.length).toBeLessThanOrEqual(2);
    expect(sound.length - late.length).toBeLessThanOrEqual(needed + Math.ceil(needed / 2));
  });
});

test('an open request is never forgotten: it is searched for or full, and its timer is exact', async () => {
  await atEveryStep(({ request }) => {
    const { status, timerAt, nextWaveAt } = request;
    if (status !== 'open') return expect([timerAt, nextWaveAt]).toEqual([null, null]);
    expect(unitsGiven(request)).toBeLessThan(request.units);
    expect(nextWaveAt === null).toBe(isFull(request));
    expect(change(request, after(timerAt!, -1)).events).toEqual([]);
    const due = change(request, timerAt!);
    expect(
      due.events.length +
        latePledges(request).length -
        latePledges(due.request).length +
        Math.abs(due.request.riskCount! - request.riskCount!),
    ).toBeGreaterThan(0);
  });
});

test('whoever gains or loses a place is named in exactly one event', async () => {
  await atEveryStep(({ before, request, events }) => {
    const [were, are] = [before, request].map(
      (it) => new Set(livePledges(it).map(({ donor }) => donor)),
    );
    const named = events.flatMap((event) =>
      event.type === 'request.ended'
        ? event.data.released
        : 'donor' in event.data
          ? event.data.donor
          : [],
    );
    for (const donor of were!.symmetricDifference(are!)) {
      expect(named.filter((it) => it === donor)).toHaveLength(1);
    }
  });
});

test('an alert that never arrived is taken out of its wave, and the next wave is due at once', () => {
  const now = after(START, MINUTE);
  const request = {
    alerted: 4,
    waves: [{ at: START, size: 4, yeses: 2 }],
    nextWaveAt: after(START, HOUR),
  } as BloodRequest;
  stopWaitingFor(request, START, now);
  expect(request).toEqual({
    alerted: 3,
    waves: [{ at: START, size: 3, yeses: 1.5 }],
    nextWaveAt: now,
  });
});
