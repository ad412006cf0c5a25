import { MapPinned } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '../../api/use-site';
import { Button } from '../button';
import { Loading } from '../loading';
import styles from './map.module.css';
import type { Pin } from './pin';

const LeafletMap = lazy(() => import('./leaflet-map'));

/** Neither the map's code nor its tiles, which come from a third party, load before the tap. */
export function PlaceMap({ label, pins }: { label: string; pins: readonly Pin[] }): ReactNode {
  const { t } = useTranslation();
  const tiles = useSite()?.mapTiles;
  const [asked, setAsked] = useState(false);
  if (pins.length === 0 || !tiles) return null;

  if (!asked) {
    return (
      <div className={styles.cover}>
        <Button variant="secondary" icon={MapPinned} onClick={() => setAsked(true)}>
          {t('map.show')}
        </Button>
        <p className="small muted">
          {t('map.from', { host: new URL(tiles.url, window.location.href).host })}
        </p>
      </div>
    );
  }
  return (
    <div className="stack-sm">
      <div className={styles.frame}>
        <Suspense fallback={<Loading />}>
          <LeafletMap label={label} pins={pins} tilesUrl={tiles.url} />
        </Suspense>
      </div>
      <p className="small muted">
        {tiles.attribution.includes('OpenStreetMap') ? (
          <a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noreferrer">
            {tiles.attribution}
          </a>
        ) : (
          tiles.attribution
        )}
      </p>
    </div>
  );
}
