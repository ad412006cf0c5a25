import { RefreshCw } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import brokenBridge from '../art/broken-bridge.svg';
import { Button } from '../ui/button';
import { Outcome } from '../ui/outcome';

function Crashed(): ReactNode {
  const { t } = useTranslation();
  return (
    <Outcome picture={brokenBridge} title={t('couldNotLoad')} text={t('codes.NO_REPLY')}>
      <Button icon={RefreshCw} onClick={() => window.location.reload()}>
        {t('tryAgain')}
      </Button>
    </Outcome>
  );
}

/** Mostly catches a screen whose code did not arrive: the network dropped, or a release replaced it. */
export class CrashBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? <Crashed /> : this.props.children;
  }
}
