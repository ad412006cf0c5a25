import { BadgeCheck, Download } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../api/use-call';
import { pathTo } from '../../app/path-to';
import { TIMINGS } from '../../app/timings';
import { useParam } from '../../app/use-param';
import brokenBridge from '../../art/broken-bridge.svg';
import thanks from '../../art/thanks.svg';
import { usePopup } from '../../popups/use-popup';
import { BlobImage } from '../../ui/blob-image';
import { Button, ButtonLink } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { Loading } from '../../ui/loading';
import { Notice } from '../../ui/notice';
import { Outcome } from '../../ui/outcome';
import { Page } from '../../ui/page';
import { saveFile } from '../../ui/save-file';
import styles from './certificate.module.css';

const FILE_NAME = 'blood-donation-certificate.pdf';

function Drawing({ file }: { file: Blob }): ReactNode {
  const { t } = useTranslation('certificate');
  const [picture, setPicture] = useState<Blob | 'failed'>();
  useEffect(() => {
    import('./draw-pdf')
      .then(({ drawPdf }) => drawPdf(file))
      .then(setPicture, () => setPicture('failed'));
  }, [file]);

  if (!picture) return <Loading />;
  if (picture === 'failed') return <Notice tone="warning">{t('cannotShow')}</Notice>;
  return <BlobImage className={styles.sheet} blob={picture} alt={t('title')} />;
}

function Viewer({ vid, file }: { vid: string; file: Blob }): ReactNode {
  const { t } = useTranslation('certificate');
  const popup = usePopup();
  const deliver = useEffectEvent(() => {
    saveFile(file, FILE_NAME);
    popup({
      tone: 'success',
      title: t('saved'),
      text: t('savedText', { file: FILE_NAME }),
      ms: TIMINGS.certificateOverlay,
    });
  });
  useEffect(() => deliver(), []);

  return (
    <Page
      wide
      title={t('title')}
      back={{ to: pathTo('donor'), label: t('myDonations') }}
      action={
        <div className="actions">
          <Button icon={Download} onClick={() => saveFile(file, FILE_NAME)}>
            {t('download')}
          </Button>
          <ButtonLink to={pathTo('verifyDonor', { vid })} variant="secondary" icon={BadgeCheck}>
            {t('publicCard')}
          </ButtonLink>
        </div>
      }
    >
      <Drawing file={file} />
    </Page>
  );
}

function Pending({ onDue }: { onDue: () => void }): ReactNode {
  const { t } = useTranslation('certificate');
  const askAgain = useEffectEvent(onDue);
  useEffect(() => {
    const timer = setInterval(askAgain, TIMINGS.livePage);
    return () => clearInterval(timer);
  }, []);
  return <Outcome picture={thanks} title={t('pending')} text={t('pendingText')} />;
}

export default function CertificatePage(): ReactNode {
  const { t } = useTranslation('certificate');
  const vid = useParam('vid');
  const query = useCall('downloadCertificate', { vid }, { lasting: true });
  return (
    <Loaded query={query} page>
      {(reply) => {
        if (reply instanceof Blob) return <Viewer vid={vid} file={reply} />;
        if (reply.code === 'CERTIFICATE_PENDING') return <Pending onDue={query.retry} />;
        return <Outcome picture={brokenBridge} title={t('unknown')} text={t('unknownText')} />;
      }}
    </Loaded>
  );
}
