import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import { MemberData, type DataSubject } from '@veersetu/platform/privacy/member-data';
import type { Model } from 'mongoose';
import { Delivery } from './delivery.schema.js';

@Injectable()
export class DeliveriesMemberData extends MemberData {
  constructor(@InjectModel(Delivery.name) private readonly deliveries: Model<Delivery>) {
    super();
  }

  async export({ uid }: DataSubject): Promise<Record<string, unknown>> {
    return {
      mails: await this.deliveries.find({ 'refs.uid': uid }, '-_id kind createdAt state').lean(),
    };
  }

  async erase({ uid }: DataSubject): Promise<void> {
    await this.deliveries.deleteMany({ 'refs.uid': uid });
  }
}
