import type { RapidPassView } from '@veersetu/contracts/calls/rapidpass';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask, send } from '../../api/send';
import { useAction } from '../../api/use-action';
import { useCall } from '../../api/use-call';
import { formatTime, groupSign } from '../../i18n/format';
import { usePopup } from '../../popups/use-popup';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { saveFile } from '../../ui/save-file';
import { Section } from '../../ui/section';

function Claim({ pass }: { pass: RapidPassView }): ReactNode {
  const { t } = useTranslation(['donor', 'common']);
  const popup = usePopup();
  const { id } = pass;
  const look = useAction(async () => {
    const file = await ask('getMyRapidPassReport', { id });
    saveFile(file, `blood-group-certificate.${file.type.split('/')[1] ?? ''}`);
  });
  const decide = useAction(async (mine: boolean) => {
    await send(mine ? 'claimRapidPass' : 'discardRapidPass', { id });
    popup({
      tone: 'success',
      title: t('common:done'),
      text: t(mine ? 'claim.added' : 'claim.deleted'),
    });
  });

  return (
    <Section title={t('claim.title')}>
      <p>
        {t('claim.text', {
          group: groupSign(pass.bloodGroup),
          hospital: pass.hospitalName,
          time: formatTime(pass.appliedAt),
        })}
      </p>
      <FailureNotice failure={look.failure ?? decide.failure} />
      <div className="actions">
        <Button variant="secondary" icon={Download} busy={look.busy} onClick={() => look.run()}>
          {t('claim.look')}
        </Button>
        <Button variant="positive" busy={decide.busy} onClick={() => decide.run(true)}>
          {t('claim.mine')}
        </Button>
        <Button variant="quiet" onClick={() => decide.run(false)}>
          {t('claim.notMine')}
        </Button>
      </div>
    </Section>
  );
}

/** Anyone can send a certificate under a member's address, so it waits for the member's word. */
export function RapidPassClaims(): ReactNode {
  return useCall('listMyRapidPasses', {})
    .data?.items.filter(({ claimed }) => !claimed)
    .map((pass) => <Claim key={pass.id} pass={pass} />);
}
