import type { CaseReportView } from '@veersetu/contracts/calls/reports';

const HEADER = ['section', 'name', 'city', 'requests', 'units asked', 'units given', 'minutes'];

/** One table for the whole report, so that a spreadsheet can filter it by its first column. */
export function reportTable(report: CaseReportView): string[][] {
  type Totals = Pick<CaseReportView, 'requests' | 'unitsAsked' | 'unitsGiven'>;
  const line = (
    section: string,
    name: string,
    { requests, unitsAsked, unitsGiven }: Totals,
    city = '',
  ): string[] => [section, name, city, requests, unitsAsked, unitsGiven, ''].map(String);
  return [
    HEADER,
    line('total', `${report.from} to ${report.to}`, report),
    ...Object.entries(report.times).map(([name, minutes]) => [
      'median time',
      name,
      '',
      '',
      '',
      '',
      minutes?.toFixed(0) ?? '',
    ]),
    ...report.closingReasons.map((row) => line('closing reason', row.reason, row)),
    ...report.groups.map((row) => line('blood group', row.bloodGroup, row)),
    ...report.hospitals.map((row) => line('hospital', row.name, row, row.city)),
    ...report.periods.map((row) => line(report.period, row.from, row)),
  ];
}
