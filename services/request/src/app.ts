import { defineService } from '@veersetu/platform/boot/define-service';
import { MemberDataModule } from '@veersetu/platform/privacy/member-data.module';
import { AbuseModule } from './abuse/abuse.module.js';
import { AppealsModule } from './appeals/appeals.module.js';
import { CallListModule } from './call-list/call-list.module.js';
import { CampsModule } from './camps/camps.module.js';
import { CarriedHoldsModule } from './carried-holds/carried-holds.module.js';
import { CasesModule } from './cases/cases.module.js';
import { CirclesModule } from './circles/circles.module.js';
import { ConsoleModule } from './console/console.module.js';
import { ContactsModule } from './contacts/contacts.module.js';
import { CounterModule } from './counter/counter.module.js';
import { DeferralsModule } from './deferrals/deferrals.module.js';
import { DonationsModule } from './donations/donations.module.js';
import { DonorStatusModule } from './donor-status/donor-status.module.js';
import { DonorsModule } from './donors/donors.module.js';
import { FilingModule } from './filing/filing.module.js';
import { IntegratorsModule } from './integrators/integrators.module.js';
import { InvitationsModule } from './invitations/invitations.module.js';
import { MatchingModule } from './matching/matching.module.js';
import { PledgesModule } from './pledges/pledges.module.js';
import { RapidPassModule } from './rapidpass/rapidpass.module.js';
import { ReportsModule } from './reports/reports.module.js';
import { indexPlacesAndHistories } from './donors/donors.migrations.js';
import { markLatePledges } from './requests/requests.migrations.js';
import { RequestsModule } from './requests/requests.module.js';

export const requestApp = defineService({
  name: 'request',
  modules: [
    DonorsModule,
    RequestsModule,
    FilingModule,
    MatchingModule,
    PledgesModule,
    DonationsModule,
    DonorStatusModule,
    CirclesModule,
    CampsModule,
    RapidPassModule,
    InvitationsModule,
    IntegratorsModule,
    CounterModule,
    DeferralsModule,
    AppealsModule,
    CasesModule,
    ReportsModule,
    AbuseModule,
    CarriedHoldsModule,
    ContactsModule,
    CallListModule,
    ConsoleModule,
    MemberDataModule.for('request'),
  ],
  migrations: [markLatePledges, indexPlacesAndHistories],
});
