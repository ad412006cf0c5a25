import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Actor } from '@veersetu/contracts/call';
import type { Parsed } from '@veersetu/contracts/calls';
import type { CampView, MyCampView } from '@veersetu/contracts/calls/camps';
import { campStatus, DESK_DAYS } from '@veersetu/domain/camps/camps';
import { SEARCH_RADIUS_KM } from '@veersetu/domain/matching/limits';
import { PlaceDirectory } from '@veersetu/domain/places/directory';
import { addDays, latestOf } from '@veersetu/domain/time/days';
import type { Answer, Incoming } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { findPage } from '@veersetu/platform/mongo/models';
import { Clock } from '@veersetu/platform/time/clock';
import type { Model, QueryFilter } from 'mongoose';
import { ApplicationsService } from '../applications/applications.service.js';
import { AttendeesRepository } from '../attendees/attendees.repository.js';
import { Camp } from './camp.schema.js';
import { CampsService } from './camps.service.js';
import { roleAt } from './camp.policy.js';

@Injectable()
export class CampPresenter {
  constructor(
    @InjectModel(Camp.name) private readonly campModel: Model<Camp>,
    private readonly attendeesRepository: AttendeesRepository,
    private readonly campsService: CampsService,
    private readonly applicationsService: ApplicationsService,
    private readonly placeDirectory: PlaceDirectory,
    private readonly clock: Clock,
  ) {}

  of(camp: Camp, km: number | null = null): CampView {
    const { lat = null, lon = null } = this.placeDirectory.find(camp.anchor) ?? {};
    const status = campStatus(camp, this.clock.today());
    return {
      ...camp,
      campId: camp._id,
      date: camp.day,
      pinCode: camp.pincode,
      status,
      lat,
      lon,
      km,
    };
  }

  async for(actor: Actor | null, campId: string): Promise<MyCampView> {
    const camp = await this.campsService.get(campId);
    const role = actor && roleAt(camp, actor);
    if (!camp.centre && !role) throw new Problem('NOT_FOUND');
    const attendee = actor && (await this.attendeesRepository.findMember(campId, actor.uid));
    const approval = actor && (await this.applicationsService.volunteerApprovalOf(actor.uid));
    const attendance = attendee?.status ?? null;
    return { ...this.of(camp), role, attendance, mayVolunteer: Boolean(approval) };
  }

  /** By date, and on one date the nearest first. */
  async list({ pinCode, from, to, limit, offset }: Parsed<'listCamps'>): Answer<'listCamps'> {
    const day = { $gte: latestOf(this.clock.today(), from ?? ''), ...(to && { $lte: to }) };
    const filter = { day, centre: { $ne: null }, cancelled: false, suspended: false };
    if (!pinCode) {
      const query = { filter, sort: { day: 1 } } as const;
      return findPage(this.campModel, query, { limit, offset }, (camp) => this.of(camp));
    }
    const inReach = this.placeDirectory.within(
      this.placeDirectory.anchor(pinCode, ''),
      SEARCH_RADIUS_KM,
    );
    const kmTo = new Map(inReach.map(({ pincode, km }) => [pincode, Math.round(km)]));
    const near = await this.campModel
      .find({ ...filter, anchor: [...kmTo.keys()] })
      .sort({ _id: 1 })
      .lean();
    const all = near
      .map((camp) => this.of(camp, kmTo.get(camp.anchor)))
      .sort(
        (one, other) => one.date.localeCompare(other.date) || Number(one.km) - Number(other.km),
      );
    return { items: all.slice(offset, offset + limit), total: all.length };
  }

  async mine({ actor: { uid }, input }: Incoming<'listMyCamps'>): Answer<'listMyCamps'> {
    const today = this.clock.today();
    const deskOpen = { $gte: addDays(today, -DESK_DAYS) };
    const filter: QueryFilter<Camp> = {
      ...(input.partnerId && { partnerId: input.partnerId }),
      $or: [
        { organizer: uid, day: deskOpen },
        { staff: uid, day: deskOpen },
        { 'volunteers.uid': uid, day: deskOpen },
        { _id: await this.attendeesRepository.campIdsOf(uid), day: { $gte: today } },
      ],
    };
    return findPage(this.campModel, { filter, sort: { day: 1 } }, input, (camp) => this.of(camp));
  }
}
