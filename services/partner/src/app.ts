import { defineService } from '@veersetu/platform/boot/define-service';
import { MemberDataModule } from '@veersetu/platform/privacy/member-data.module';
import { ApplicationsModule } from './applications/applications.module.js';
import { ApprovalsModule } from './approvals/approvals.module.js';
import { AttendeesModule } from './attendees/attendees.module.js';
import { CampsModule } from './camps/camps.module.js';
import { CentresModule } from './centres/centres.module.js';
import { CheckInModule } from './check-in/check-in.module.js';
import { CounterModule } from './counter/counter.module.js';
import { HospitalsModule } from './hospitals/hospitals.module.js';
import { ListImportsModule } from './list-imports/list-imports.module.js';
import { PartnersModule } from './partners/partners.module.js';
import { RostersModule } from './rosters/rosters.module.js';
import { StaffModule } from './staff/staff.module.js';
import { StockModule } from './stock/stock.module.js';
import { UhiModule } from './uhi/uhi.module.js';

export const partnerApp = defineService({
  name: 'partner',
  modules: [
    ApplicationsModule,
    ApprovalsModule,
    PartnersModule,
    StaffModule,
    CentresModule,
    StockModule,
    UhiModule,
    HospitalsModule,
    ListImportsModule,
    CampsModule,
    AttendeesModule,
    CheckInModule,
    RostersModule,
    CounterModule,
    MemberDataModule.for('partner'),
  ],
});
