import { valuesOf, LABELS, type Study } from './report.js';
import { mean } from './statistics.js';
import type { PolicyName } from './trial.js';

const COLOURS = {
  veersetu: '#b3122e',
  released: '#2f6f73',
  limit: '#d9a21b',
} as const;
type Shown = keyof typeof COLOURS;
const [WIDTH, TOP, LEFT, PANEL, GAP, BAR] = [760, 70, 100, 270, 60, 14];
const GROUP = (Object.keys(COLOURS).length + 1) * BAR;

/** Those that were run. */
const shownIn = (studies: Study[]): Shown[] =>
  (Object.keys(COLOURS) as Shown[]).filter((it) => studies.every(({ trials }) => trials[it]));

const text = (x: number, y: number, words: string, more = ''): string =>
  `<text x="${x.toFixed(1)}" y="${y}" ${more}>${words}</text>`;

function panel(
  studies: Study[],
  left: number,
  title: string,
  valueOf: (study: Study, policy: PolicyName) => number,
): string {
  const shown = shownIn(studies);
  const largest = Math.max(
    ...studies.flatMap((study) => shown.map((policy) => valueOf(study, policy))),
  );
  const bars = studies.flatMap((study, row) =>
    shown.map((policy, index) => {
      const value = valueOf(study, policy);
      const [y, width] = [TOP + row * GROUP + index * BAR, (PANEL * value) / largest];
      const bar = `<rect x="${left}" y="${y}" width="${width.toFixed(1)}" height="${BAR - 2}" fill="${COLOURS[policy]}"/>`;
      return bar + text(left + width + 4, y + BAR - 4, value.toFixed(0), 'font-size="11"');
    }),
  );
  return text(left, TOP - 12, title, 'font-weight="bold"') + bars.join('\n');
}

/** Two bar charts side by side, as SVG. */
export function chartOf(studies: Study[]): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${TOP + studies.length * GROUP}" font-family="sans-serif" font-size="13">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...shownIn(studies).map((policy, index) =>
      text(LEFT + index * 150, 24, `■ ${LABELS[policy]}`, `fill="${COLOURS[policy]}"`),
    ),
    ...studies.map(({ scenario }, row) => text(8, TOP + row * GROUP + 2 * BAR + 4, scenario)),
    panel(studies, LEFT, 'Filled by the deadline, % (simulated)', (study, policy) =>
      mean(valuesOf(study, policy, 'filledPercent')),
    ),
    panel(
      studies,
      LEFT + PANEL + GAP,
      'Alerts for each donated unit (simulated)',
      (study, policy) => mean(valuesOf(study, policy, 'alertsPerUnit')),
    ),
    '</svg>\n',
  ].join('\n');
}
