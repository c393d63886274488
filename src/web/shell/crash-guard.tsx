import { Component, type ReactNode } from 'react';
import { useMessages } from '../ui/language.js';
import { Notice } from '../ui/states.js';

function Crashed(): ReactNode {
  const t = useMessages('shell');
  return (
    <div className="page">
      <Notice tone="bad">
        <p>{t.crashed}</p>
        <button type="button" onClick={() => location.reload()}>
          {t.reload}
        </button>
      </Notice>
    </div>
  );
}

/** Catches a page that throws, or whose script is gone after an upgrade. */
export class CrashGuard extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? <Crashed /> : this.props.children;
  }
}
