import { after, HOUR } from '@veersetu/domain/time/durations';

const VISIT = HOUR;

interface Entry {
  id: string;
  start: Date;
  title: string;
  place: string;
  url: string;
}

const stamp = (time: Date): string => time.toISOString().replace(/[-:]|\.\d+/g, '');
const escaped = (text: string): string => text.replace(/[\\;,]/g, '\\$&').replace(/\r?\n/g, '\\n');

/** A line may hold 75 bytes, and a character takes up to 4. */
const folded = (line: string): string => line.match(/.{1,18}/gu)?.join('\r\n ') ?? '';

/** An iCalendar (RFC 5545) file. Calendars are often shared, so give it nothing of the patient. */
export function calendarEntry({ id, start, title, place, url }: Entry, now = new Date()): string {
  return [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//VeerSetu//Pledge//EN',
    'BEGIN:VEVENT',
    `UID:${id}@veersetu`,
    `DTSTAMP:${stamp(now)}`,
    `DTSTART:${stamp(start)}`,
    `DTEND:${stamp(after(start, VISIT))}`,
    folded(`SUMMARY:${escaped(title)}`),
    folded(`LOCATION:${escaped(place)}`),
    folded(`DESCRIPTION:${escaped(url)}`),
    'END:VEVENT',
    'END:VCALENDAR',
    '',
  ].join('\r\n');
}
