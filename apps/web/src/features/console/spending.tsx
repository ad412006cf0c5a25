import type { SpendingPurpose, SpendingView } from '@veersetu/contracts/calls/text-channels';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCall } from '../../api/use-call';
import { formatNumber, formatRupees, formatTime } from '../../i18n/format';
import { Facts, type Fact } from '../../ui/facts';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import styles from './console.module.css';
import { LIVE } from './tabs';

const CHANNEL_NAMES = { mail: 'E-mail', sms: 'SMS', whatsapp: 'WhatsApp' };

function ChannelCard({ spending }: { spending: SpendingView['channels'][number] }): ReactNode {
  const { t } = useTranslation('console');
  const { channel, dailyBudget, spentToday, spent, messages, byPurpose } = spending;
  return (
    <div className="card stack-sm">
      <h3 className="subheading">{CHANNEL_NAMES[channel]}</h3>
      <Facts
        items={[
          [t('spending.today'), formatRupees(spentToday)],
          [
            t('spending.budget'),
            dailyBudget === null ? t('spending.noBudget') : formatRupees(dailyBudget),
          ],
          [t('spending.messages'), formatNumber(messages)],
          ...(Object.keys(byPurpose) as SpendingPurpose[]).map((purpose): Fact => [
            t(`spending.purposes.${purpose}`),
            formatRupees(byPurpose[purpose]),
          ]),
          [t('spending.total'), formatRupees(spent)],
        ]}
      />
    </div>
  );
}

export function Spending(): ReactNode {
  const { t } = useTranslation('console');
  return (
    <Section plain title={t('tabs.spending')}>
      <Loaded query={useCall('getSpending', {}, LIVE)}>
        {({ days, channels, spent, unitsDonated, costPerUnit, problems }) => (
          <>
            {problems.map(({ channel, problem, lastAt }) => (
              <Notice
                key={lastAt + channel + problem}
                tone="warning"
                title={t('spending.problem', {
                  channel: CHANNEL_NAMES[channel],
                  time: formatTime(lastAt),
                })}
              >
                {t(`spending.problems.${problem}`)}
              </Notice>
            ))}
            <p>{t('spending.lead', { days })}</p>
            <div className="card">
              <Facts
                figures
                items={[
                  [t('spending.total'), formatRupees(spent)],
                  [t('spending.units'), formatNumber(unitsDonated)],
                  [t('spending.perUnit'), costPerUnit === null ? '–' : formatRupees(costPerUnit)],
                ]}
              />
            </div>
            <div className={styles.charts}>
              {channels.map((spending) => (
                <ChannelCard key={spending.channel} spending={spending} />
              ))}
            </div>
          </>
        )}
      </Loaded>
    </Section>
  );
}
