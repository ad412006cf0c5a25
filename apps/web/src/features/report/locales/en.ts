const en = {
  title: 'Report: {{from}} to {{to}}',
  from: 'From',
  to: 'To',
  print: 'Print',
  csv: 'Download CSV',
  none: 'No requests were filed on these days',
  badDates: 'Choose a first day that is not after the last.',
  requests: 'Requests',
  unitsAsked: 'Units asked for',
  unitsGiven: 'Units given',
  short: { requests: 'Requests', unitsAsked: 'Units asked', unitsGiven: 'Units given' },
  toFirstPledge: 'To the first yes',
  toClose: 'To closing',
  noTime: 'None yet',
  minutes: '{{minutes}} min',
  hours: '{{hours}} h {{minutes}} min',
  by: {
    day: 'Requests by day',
    month: 'Requests by month',
    reason: 'How they ended',
    group: 'Blood groups',
    hospital: 'Hospitals',
  },
  method:
    'A request counts on the day that it was filed. Units given are confirmed donations. Times are medians.',
  unlisted_one: 'The CSV file has {{count}} more hospital.',
  unlisted_other: 'The CSV file has {{count}} more hospitals.',
};

export default en;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    report: typeof en;
  }
}
