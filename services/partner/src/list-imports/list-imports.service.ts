import { Injectable } from '@nestjs/common';
import type { Actor } from '@veersetu/contracts/call';
import type { Parsed } from '@veersetu/contracts/calls';
import type { TableReport } from '@veersetu/contracts/tables';
import type { Day } from '@veersetu/domain/time/days';
import { AuditService } from '@veersetu/platform/audit/audit.service';
import type { Answer } from '@veersetu/platform/calls/handles';
import { Problem } from '@veersetu/platform/calls/problem';
import { Transactions } from '@veersetu/platform/mongo/transactions';
import { Clock } from '@veersetu/platform/time/clock';
import { CentresService } from '../centres/centres.service.js';
import { readCentres } from '../centres/read-centres.js';
import { HospitalsService } from '../hospitals/hospitals.service.js';
import { readHospitals } from '../hospitals/read-hospitals.js';

const SAMPLE_ROWS = 10;

type Options = Omit<Parsed<'importListAsOperator'>, 'table'>;

interface ReadList extends TableReport {
  entries: { name: string; city: string; pinCode: string | null }[];
  store: () => Promise<void>;
}

/** Replaces the list of blood centres or of hospitals with a file's. */
@Injectable()
export class ListImportsService {
  constructor(
    private readonly centresService: CentresService,
    private readonly hospitalsService: HospitalsService,
    private readonly transactions: Transactions,
    private readonly auditService: AuditService,
    private readonly clock: Clock,
  ) {}

  async import(actor: Pick<Actor, 'uid'>, file: Buffer, options: Options): Answer<'importList'> {
    const { list, dryRun, skipBadRows, generated, date = this.clock.today() } = options;
    if (date > this.clock.today()) {
      throw new Problem('INVALID_INPUT', { message: `The date ${date} is in the future.` });
    }
    const { entries, store, ...report } = await this.read(file, options, date);
    const badRows = report.remarks.filter(({ skipped }) => skipped).length;
    const loaded = !dryRun && (badRows === 0 || skipBadRows) ? entries.length : 0;
    if (loaded > 0) {
      await this.transactions.run(async () => {
        await store();
        if (!generated) await this.auditService.record(actor, 'list.replaced', list);
      });
    }
    return {
      ...report,
      usable: entries.length,
      loaded,
      badRows,
      date,
      sample: entries.slice(0, SAMPLE_ROWS),
    };
  }

  private async read(file: Buffer, options: Options, date: Day): Promise<ReadList> {
    const { generated } = options;
    if (options.list === 'hospitals') {
      const { hospitals: entries, ...report } = await readHospitals(file, options);
      return { ...report, entries, store: () => this.hospitalsService.replace(entries, generated) };
    }
    const { centres, ...report } = await readCentres(file, options);
    const store = (): Promise<void> => this.centresService.replace({ centres, date, generated });
    return { ...report, entries: centres, store };
  }
}
