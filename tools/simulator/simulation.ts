import { giftAskedFor } from '@veersetu/domain/blood/components';
import { EXPIRES_AFTER_DEADLINE, LAPSES_AFTER_ARRIVAL } from '@veersetu/domain/requests/limits';
import {
  isFull,
  livePledges,
  surplusPledges,
  unitsNeeded,
} from '@veersetu/domain/requests/progress';
import { SECOND } from '@veersetu/domain/time/durations';
import { loadPlaces } from '@veersetu/directories/load-places';
import TinyQueue from 'tinyqueue';
import type { Donor } from './donor.js';
import type { Alert, Policy } from './policy.js';
import type { Registry } from './registry.js';
import { OpenRequests, type Pledge, type Request } from './request.js';
import type { Patient, Person, World } from './world.js';

const MAILS_A_SECOND = 14;

/** Plays a world's requests out under one policy, event by event. */
export class Simulation {
  readonly requests: Request[] = [];
  readonly left = new Set<Donor>();
  alerts = 0;
  private readonly open = new OpenRequests();
  private readonly agenda = new TinyQueue<{ at: number; act: () => unknown }>(
    [],
    (a, b) => a.at - b.at,
  );
  private now = 0;
  private mailFreeAt = 0;

  constructor(
    private readonly world: World,
    private readonly registry: Registry,
    private readonly policy: Policy,
    /** The chance that a donor leaves for good after an alert that they ignore. */
    private readonly leaving: number,
  ) {}

  async run(): Promise<this> {
    for (const patient of this.world.patients) this.at(patient.at, () => this.submit(patient));
    for (let next = this.agenda.pop(); next; next = this.agenda.pop()) {
      this.now = next.at;
      await next.act();
    }
    return this;
  }

  private personOf({ id }: Donor): Person {
    const person = this.world.people[id];
    if (!person) throw new Error(`There is no donor ${id}.`);
    return person;
  }

  private at(at: number, act: () => unknown): void {
    this.agenda.push({ at, act });
  }

  private submit(patient: Patient): Promise<void> {
    const request: Request = {
      ...patient,
      isOpen: true,
      pledges: [],
      waves: [],
      asked: new Set(),
      poolExhausted: false,
      sent: { alerts: 0, yeses: 0 },
    };
    this.requests.push(request);
    this.open.add(request);
    this.at(request.neededBy.getTime() + EXPIRES_AFTER_DEADLINE, () => this.close(request));
    return this.keepLooking(request);
  }

  private async keepLooking(request: Request): Promise<void> {
    if (!request.isOpen) return;
    await this.look(request);
    const interval = this.policy.intervalFor?.(request);
    if (interval) this.at(this.now + interval, () => this.keepLooking(request));
  }

  private async look(request: Request): Promise<void> {
    for (const alert of await this.policy.look(request, this.now, this.open)) {
      request.sent.alerts += 1;
      request.sent.yeses += this.chanceOfYes(alert.donor, request);
      this.send(alert);
    }
  }

  private chanceOfYes(donor: Donor, { pincode }: Request): number {
    const km = loadPlaces().kmBetween(pincode, donor.pincode);
    return this.world.chanceOfYes(this.personOf(donor), km);
  }

  /** A donor decides once for an alert, however many requests it lists. */
  private send({ donor, requests, onYes }: Alert): void {
    this.alerts += 1;
    this.registry.alerted(donor, this.now);
    for (const { asked } of requests) asked.add(donor);
    this.mailFreeAt = Math.max(this.mailFreeAt, this.now) + SECOND / MAILS_A_SECOND;

    const [person, mood] = [this.personOf(donor), this.world.random()];
    const willing =
      mood < person.rate ? requests.filter((it) => mood < this.chanceOfYes(donor, it)) : [];
    if (willing.length > 0) {
      this.at(this.mailFreeAt + this.world.delayOf(person), () =>
        this.sayYes(donor, willing, onYes),
      );
    } else if (this.leaving > 0 && this.world.random() < this.leaving) {
      this.left.add(donor);
      this.registry.update(donor, { away: true });
    }
  }

  private sayYes(donor: Donor, willing: Request[], onYes: Alert['onYes']): void {
    const open = willing.filter(
      ({ isOpen, component }) => isOpen && donor.canGive(giftAskedFor(component), this.now),
    );
    if (open.length > 0) onYes?.();
    const request = open.find((it) => this.policy.takesEveryone ?? !isFull(it));
    if (!request) return;

    const pledge: Pledge = { donor, status: 'pledged' };
    request.pledges.push(pledge);
    request.firstPledgeAt ??= this.now;
    this.registry.update(donor, { away: true });
    const arrival = this.now + this.world.journey();
    if (this.world.random() >= this.personOf(donor).noShow)
      this.at(arrival, () => this.donate(request, pledge));
    else this.at(arrival + LAPSES_AFTER_ARRIVAL, () => this.lapse(request, pledge));
  }

  private donate(request: Request, pledge: Pledge): void {
    if (pledge.status !== 'pledged') return;
    this.end(pledge, 'donated');
    const restedAt = pledge.donor.gave(giftAskedFor(request.component), this.now);
    this.at(restedAt, () => this.welcomeBack(pledge.donor));
    const surplus = this.policy.takesEveryone ? [] : surplusPledges(request);
    for (const it of surplus) this.end(it, 'released');
    if (unitsNeeded(request) > 0) return;
    request.filledAt = this.now;
    this.close(request);
  }

  private async lapse(request: Request, pledge: Pledge): Promise<void> {
    if (pledge.status !== 'pledged') return;
    this.end(pledge, 'lapsed');
    if (this.policy.reacts) await this.look(request);
  }

  private close(request: Request): void {
    request.isOpen = false;
    request.asked.clear();
    this.open.delete(request);
    for (const pledge of livePledges(request)) this.end(pledge, 'released');
  }

  private welcomeBack(donor: Donor): void {
    this.registry.update(donor, { away: this.left.has(donor) });
  }

  private end(pledge: Pledge, status: 'donated' | 'lapsed' | 'released'): void {
    pledge.status = status;
    if (status !== 'donated') this.welcomeBack(pledge.donor);
    if (status !== 'released') this.policy.pledgeEnded?.(status === 'donated');
  }
}
