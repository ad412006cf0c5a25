import { ISSUE_CATEGORIES, type IssueCategory } from '@veersetu/domain/messages/messages';
import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import {
  useEffect,
  useState,
  useSyncExternalStore,
  type CSSProperties,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { useTranslation } from 'react-i18next';
import { TIMINGS } from '../../app/timings';
import broker from '../../art/broker.svg';
import donor from '../../art/donor.svg';
import employee from '../../art/employee.svg';
import hospital from '../../art/hospital.svg';
import noBlood from '../../art/no-blood.svg';
import { Button } from '../../ui/button';
import styles from './gallery.module.css';

const PICTURES: Record<IssueCategory, string> = {
  'Donor Issue': donor,
  'Broker Issue': broker,
  'Hospital Problem': hospital,
  'Blood Issue': noBlood,
  'Employ Issue': employee,
};
const STEP_DEGREES = 360 / ISSUE_CATEGORIES.length;
/** Each move turns the ring by this share of the distance dragged so far. */
const DRAG_FACTOR = 0.05;

const reducedMotion = window.matchMedia('(prefers-reduced-motion: reduce)');
function watchMotion(changed: () => void): () => void {
  reducedMotion.addEventListener('change', changed);
  return () => reducedMotion.removeEventListener('change', changed);
}

const turned = (degrees: number): CSSProperties => ({ '--turn': `${degrees}deg` }) as CSSProperties;
const stepFrom = (angle: number, steps: number): number =>
  (Math.round(angle / STEP_DEGREES) - steps) * STEP_DEGREES;

/** The five kinds of issue, on a ring that turns. */
export function Gallery(): ReactNode {
  const { t } = useTranslation('support');
  const [angle, setAngle] = useState(0);
  const [grabbedAt, setGrabbedAt] = useState<number>();
  const [hovered, setHovered] = useState(false);
  const [paused, setPaused] = useState(false);
  const still = useSyncExternalStore(watchMotion, () => reducedMotion.matches);
  const playing = !still && !paused && !hovered && grabbedAt === undefined;
  const step = (steps: number): void => setAngle((from) => stepFrom(from, steps));

  useEffect(() => {
    if (!playing) return undefined;
    const timer = setInterval(() => setAngle((from) => stepFrom(from, 1)), TIMINGS.galleryStep);
    return () => clearInterval(timer);
  }, [playing]);

  function grab({ currentTarget, pointerId, clientX }: PointerEvent): void {
    currentTarget.setPointerCapture(pointerId);
    setGrabbedAt(clientX);
  }

  function drag({ clientX }: PointerEvent): void {
    if (grabbedAt !== undefined) setAngle((from) => from + (clientX - grabbedAt) * DRAG_FACTOR);
  }

  function release(): void {
    setGrabbedAt(undefined);
    step(0);
  }

  return (
    <div className="stack-sm" role="group" aria-label={t('gallery.label')}>
      <div
        className={styles.stage}
        onPointerEnter={() => setHovered(true)}
        onPointerLeave={() => setHovered(false)}
        onPointerDown={grab}
        onPointerMove={drag}
        onLostPointerCapture={release}
      >
        <ul className={styles.ring} style={turned(angle)} data-playing={playing}>
          {ISSUE_CATEGORIES.map((category, index) => (
            <li key={category} style={turned(index * STEP_DEGREES)}>
              <img src={PICTURES[category]} alt="" width={160} height={160} draggable={false} />
              {t(`categories.${category}`)}
            </li>
          ))}
        </ul>
      </div>
      <div className="cluster spread">
        <p className="muted small">{t('gallery.hint')}</p>
        <div>
          <Button
            variant="quiet"
            size="small"
            icon={ChevronLeft}
            aria-label={t('gallery.previous')}
            onClick={() => step(-1)}
          />
          {!still && (
            <Button
              variant="quiet"
              size="small"
              icon={paused ? Play : Pause}
              aria-label={t(paused ? 'gallery.play' : 'gallery.pause')}
              onClick={() => setPaused(!paused)}
            />
          )}
          <Button
            variant="quiet"
            size="small"
            icon={ChevronRight}
            aria-label={t('gallery.next')}
            onClick={() => step(1)}
          />
        </div>
      </div>
    </div>
  );
}
