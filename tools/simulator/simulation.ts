import { giftAskedFor } from '@veersetu/domain/blood/components';
import { WEEKDAYS, type DonorHours } from '@veersetu/domain/centres/hours';
import type { Channel } from '@veersetu/domain/matching/channel-plan';
import {
  EXPIRES_AFTER_DEADLINE,
  LAPSES_AFTER_ARRIVAL,
  MAX_LATE_PLEDGES,
  QUIET_WHILE_ASKED,
} from '@veersetu/domain/requests/limits';
import {
  isFull,
  isLate,
  latePledges,
  livePledges,
  surplusPledges,
  unitsNeeded,
} from '@veersetu/domain/requests/progress';
import type { DailyHours } from '@veersetu/domain/time/hours';
import { Agenda } from './agenda.js';
import type { Donor } from './donor.js';
import { Messenger } from './messenger.js';
import type { Alert, Policy } from './policy.js';
import type { Registry } from './registry.js';
import { OpenRequests, type Pledge, type Request } from './request.js';
import type { Patient, Person, World } from './world.js';

const expiryOf = ({ neededBy }: Patient): number => Number(neededBy) + EXPIRES_AFTER_DEADLINE;

const asDonorHours = ({ from, until }: DailyHours): DonorHours => ({
  days: WEEKDAYS,
  opens: `${from}:00`.padStart(5, '0'),
  closes: `${until}:00`.padStart(5, '0'),
});

/** Plays a world's requests out under one policy, event by event. */
export class Simulation {
  readonly requests: Request[] = [];
  readonly left = new Set<Donor>();
  private readonly open = new OpenRequests();
  private readonly agenda = new Agenda();
  private readonly messenger = new Messenger(this.agenda);
  /** A pledge to a blood centre's appeal, which a yes to a patient withdraws. */
  private readonly shelfPledges = new Map<Donor, Pledge>();

  constructor(
    private readonly world: World,
    private readonly registry: Registry,
    private readonly policy: Policy,
    /** The chance that a donor leaves for good after an alert that they ignore. */
    private readonly leaving: number,
  ) {}

  async run(): Promise<this> {
    for (const patient of this.world.patients)
      this.agenda.at(patient.at, () => this.submit(patient));
    await this.agenda.run();
    return this;
  }

  private personOf({ id }: Donor): Person {
    const person = this.world.people[id];
    if (!person) throw new Error(`There is no donor ${id}.`);
    return person;
  }

  private submit(patient: Patient): Promise<void> {
    const request: Request = {
      ...patient,
      centre: { hours: patient.openHours && asDonorHours(patient.openHours) },
      isOpen: true,
      pledges: [],
      waves: [],
      asked: new Uint8Array(this.world.people.length),
      poolExhausted: false,
      nextWaveAt: null,
      sent: { alerts: 0, rupees: 0, yeses: 0 },
    };
    this.requests.push(request);
    this.open.add(request);
    this.agenda.at(Number(request.neededBy), () => this.passDeadline(request));
    this.agenda.at(expiryOf(request), () => this.close(request));
    return this.keepLooking(request);
  }

  private async keepLooking(request: Request): Promise<void> {
    if (!request.isOpen) return;
    await this.look(request);
    const interval = this.policy.intervalFor?.(request);
    if (!interval) return;
    request.nextWaveAt = new Date(this.agenda.now + interval);
    this.agenda.at(Number(request.nextWaveAt), () => this.keepLooking(request));
  }

  private async look(request: Request): Promise<void> {
    for (const alert of await this.policy.look(request, this.agenda.now, this.open))
      this.send(alert);
  }

  /** A donor makes up their mind once for an alert, however many channels and requests it has. */
  private send(alert: Alert): void {
    const { donor, request, also = [] } = alert;
    this.registry.alerted(donor, this.agenda.now);
    for (const { asked } of [request, ...also]) asked[donor.id] = 1;

    const [person, mood] = [this.personOf(donor), this.world.random()];
    let isAnswered = false;
    const read = (channel: Channel): void => {
      if (isAnswered) return;
      const willing = [request, ...(channel === 'mail' ? also : [])].filter(
        (it) => mood < this.world.chanceOfYes(person, it, this.agenda.now),
      );
      isAnswered = willing.length > 0;
      if (isAnswered) this.sayYes(alert, willing, channel);
    };
    const arrives = (channel: Channel, at: number): void => {
      const readAt = mood < person.rate ? this.world.readAt(person, channel, at) : undefined;
      if (readAt) this.agenda.at(readAt, () => read(channel));
    };
    this.messenger.send(alert, arrives, () => isAnswered);

    if (mood >= person.rate && this.leaving > 0 && this.world.random() < this.leaving) {
      this.left.add(donor);
      this.registry.update(donor, { away: true });
    }
  }

  private sayYes(alert: Alert, willing: Request[], channel: Channel): void {
    const [{ donor }, { now }] = [alert, this.agenda];
    const open = willing.filter(
      ({ isOpen, component, shelf }) =>
        isOpen &&
        donor.canGive(giftAskedFor(component), now) &&
        !(shelf && this.shelfPledges.has(donor)),
    );
    if (open.length === 0) return;
    alert.onYes?.(channel, now);
    alert.request.sent.yeses += 1;
    const request = open.find((it) => this.policy.takesEveryone ?? !isFull(it));
    if (request) this.pledge(donor, request);
  }

  private pledge(donor: Donor, request: Request): void {
    const [person, { now }] = [this.personOf(donor), this.agenda];
    const arrival = this.world.arrivalOf(person, request, now);
    const late = isLate(new Date(arrival), request.neededBy, new Date(now));
    const isTooLate = late && (request.shelf ?? latePledges(request).length >= MAX_LATE_PLEDGES);
    if (arrival > expiryOf(request) || (isTooLate && !this.policy.takesEveryone)) return;

    const reliability = this.policy.reliabilityOf?.(donor);
    const pledge: Pledge = { donor, status: 'pledged', late, reliability };
    request.pledges.push(pledge);
    request.firstPledgeAt ??= now;
    const onShelf = this.shelfPledges.get(donor);
    if (onShelf) this.end(onShelf, 'released');
    if (request.shelf) this.shelfPledges.set(donor, pledge);
    else this.registry.update(donor, { away: true });

    if (this.world.random() >= person.noShow)
      this.agenda.at(arrival, () => this.donate(request, pledge));
    else this.agenda.at(arrival + LAPSES_AFTER_ARRIVAL, () => this.lapse(request, pledge));
  }

  private donate(request: Request, pledge: Pledge): void {
    if (pledge.status !== 'pledged') return;
    pledge.donor.gave(giftAskedFor(request.component), this.agenda.now);
    this.end(pledge, 'donated');
    this.releaseSurplus(request);
    if (unitsNeeded(request) > 0) return;
    request.filledAt = this.agenda.now;
    this.close(request);
  }

  private async lapse(request: Request, pledge: Pledge): Promise<void> {
    if (pledge.status !== 'pledged') return;
    this.hold(pledge.donor);
    this.end(pledge, 'lapsed');
    if (this.policy.reacts) await this.look(request);
  }

  /** Nobody is late any more: they join the line behind those who were in time. */
  private passDeadline(request: Request): void {
    const late = latePledges(request);
    request.pledges = [...request.pledges.filter((it) => !late.includes(it)), ...late];
    for (const pledge of late) pledge.late = false;
    this.releaseSurplus(request);
  }

  private releaseSurplus(request: Request): void {
    if (this.policy.takesEveryone) return;
    for (const pledge of surplusPledges(request)) this.end(pledge, 'released');
  }

  private close(request: Request): void {
    request.isOpen = false;
    request.asked = new Uint8Array();
    this.open.delete(request);
    for (const pledge of livePledges(request)) {
      if (request.filledAt === undefined) this.hold(pledge.donor);
      this.end(pledge, 'released');
    }
  }

  /** They may have given, and here nobody ever answers "Did you donate?". */
  private hold(donor: Donor): void {
    this.registry.update(donor, { heldUntil: this.agenda.now + QUIET_WHILE_ASKED });
  }

  private end(pledge: Pledge, status: 'donated' | 'lapsed' | 'released'): void {
    const { donor } = pledge;
    pledge.status = status;
    this.shelfPledges.delete(donor);
    this.registry.update(donor, { away: this.left.has(donor) });
    if (status !== 'released')
      this.policy.pledgeEnded?.(donor, status === 'donated', this.agenda.now);
  }
}
