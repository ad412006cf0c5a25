import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';

/** Alt+N files a case, so that a coordinator with a phone in one hand needs no mouse. */
export function useFilingKey(path: string): void {
  const navigate = useNavigate();
  useEffect(() => {
    function onKey(event: globalThis.KeyboardEvent): void {
      if (!event.altKey || event.ctrlKey || event.code !== 'KeyN') return;
      event.preventDefault();
      void navigate(path);
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [navigate, path]);
}
