import { CertificateRenderer } from '@veersetu/certificate/rendering/certificate-renderer';
import { findChromium } from '@veersetu/platform/programs/find-chromium';
import { percentile } from './timing.js';

const ROUNDS = 5;
const WARM_PER_ROUND = 8;
const GOAL = 10;
const NAMES = ['Asha Rao', 'अक्षय द्विवेदी', 'அருண் ராஜ்', 'অমিত দাস', 'محمد صدیقی'];

const newRenderer = () => new CertificateRenderer(() => findChromium(process.env));

/**
 * @param {CertificateRenderer} renderer
 * @param {number} index
 */
async function timeOne(renderer, index) {
  const vid = crypto.randomUUID();
  const started = performance.now();
  await renderer.render(
    {
      vid,
      donorName: NAMES[index % NAMES.length] ?? '',
      date: '2026-03-05',
      gift: 'wholeBlood',
      place: 'Victoria Hospital',
      city: 'Bengaluru',
      confirmer: { role: 'requester', organization: null },
    },
    `https://veersetu.example/donor/verify/${vid}`,
  );
  return performance.now() - started;
}

/** @param {number[]} times */
const median = (times) => percentile(times, 50);

/** @returns {Promise<import('./main.js').Result>} */
export async function run() {
  const kept = newRenderer();
  await timeOne(kept, 0);
  const [cold, warm] = /** @type {[number[], number[]]} */ ([[], []]);
  // The two kinds alternate, so that a busy spell on the machine slows both.
  for (let round = 0; round < ROUNDS; round++) {
    const fresh = newRenderer();
    cold.push(await timeOne(fresh, round));
    await fresh.close();
    for (let count = 0; count < WARM_PER_ROUND; count++)
      warm.push(await timeOne(kept, warm.length));
  }
  await kept.close();

  const ratio = median(cold) / median(warm);
  return {
    figures: {
      [`A new browser each (median of ${cold.length})`]: `${Math.round(median(cold))} ms`,
      [`One warm browser (median of ${warm.length})`]: `${Math.round(median(warm))} ms`,
      Ratio: ratio.toFixed(1),
    },
    goal: `a warm certificate is at least ${GOAL} times faster`,
    met: ratio >= GOAL,
  };
}
