import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { currentLanguage } from '../../i18n/i18n';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Disclosure } from '../../ui/disclosure';
import { Section } from '../../ui/section';
import styles from './guides.module.css';

const GUIDES = ['ask', 'give', 'certificate'] as const;
const SCENES = ['first', 'second', 'third', 'fourth'] as const;
type Guide = (typeof GUIDES)[number];

/** Made by `npm run guides`. */
const FILES = import.meta.glob<string>('./videos/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

function Player({ guide, onClose }: { guide: Guide; onClose: () => void }): ReactNode {
  const { t } = useTranslation('guides');
  const language = `./videos/${guide}.${currentLanguage()}.mp4` in FILES ? currentLanguage() : 'en';
  const file = (kind: string): string | undefined => FILES[`./videos/${guide}.${language}.${kind}`];
  return (
    <Dialog title={t(`${guide}.title`)} onClose={onClose}>
      <video
        className={styles.video}
        src={file('mp4')}
        width={540}
        height={1140}
        controls
        autoPlay
        muted
        playsInline
      >
        <track kind="captions" src={file('vtt')} srcLang={language} default />
      </video>
      <Disclosure summary={t('read')}>
        <ol>
          {SCENES.map((scene) => (
            <li key={scene}>{t(`${guide}.${scene}`)}</li>
          ))}
        </ol>
      </Disclosure>
      <Button variant="secondary" onClick={onClose}>
        {t('close')}
      </Button>
    </Dialog>
  );
}

/** No video is fetched before its tap. */
export function Guides(): ReactNode {
  const { t } = useTranslation('guides');
  const [playing, setPlaying] = useState<Guide>();
  return (
    <Section plain title={t('title')}>
      <ul className="grid">
        {GUIDES.map((guide) => (
          <li key={guide}>
            <button
              className={`card card-link media ${styles.guide}`}
              onClick={() => setPlaying(guide)}
            >
              <span className="arch-icon">
                <Play fill="currentColor" />
              </span>
              <span>
                <strong>{t(`${guide}.title`)}</strong>
                <br />
                <span className="muted small">{t('kind')}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {playing && <Player guide={playing} onClose={() => setPlaying(undefined)} />}
    </Section>
  );
}
