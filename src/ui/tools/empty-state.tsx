import { Ban, Hourglass, type LucideIcon, PackageOpen, Power, Unplug } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  ACCESS_ADVICE,
  adviceWithoutTools,
  FLAG_ADDRESS,
  TOOLS_WAIT_ADVICE,
} from '../../core/model/access-advice.ts';
import type { Access } from '../../core/model/frame.ts';
import { useSession } from '../context.ts';
import { PageText } from '../parts/page-text.tsx';

const ICONS: Partial<Record<Access, LucideIcon>> = {
  ready: PackageOpen,
  connecting: Hourglass,
  'flag-off': Power,
  disconnected: Unplug,
};

/** Why there is no list, and what to do. */
export function EmptyState(): JSX.Element {
  const { frames } = useSession();
  const { access, detail } = frames.status.value;
  const isWaiting = access === 'ready' && frames.all.value.some(({ toolsWait }) => toolsWait?.isPending);
  const whenReady = isWaiting ? TOOLS_WAIT_ADVICE : adviceWithoutTools(frames.all.value);
  const { title, cause, remedy } = access === 'ready' ? whenReady : ACCESS_ADVICE[access];
  const Icon = isWaiting ? Hourglass : (ICONS[access] ?? Ban);
  return (
    <div key={access} class={`empty-state ${access}`} role="status">
      <Icon aria-hidden />
      <h2>{title}</h2>
      <p class="muted">{cause}</p>
      <p>{remedy}</p>
      {detail && (
        <p class="mono muted">
          <PageText text={detail} />
        </p>
      )}
      {access === 'ready' && !isWaiting && (
        <button type="button" onClick={frames.refresh}>
          Ask the browser again
        </button>
      )}
      {access === 'flag-off' && (
        <button type="button" onClick={() => chrome.tabs.create({ url: FLAG_ADDRESS })}>
          Open the flag
        </button>
      )}
      {(access === 'disconnected' || access === 'restricted') && (
        <button type="button" onClick={frames.reconnect}>
          Try again
        </button>
      )}
    </div>
  );
}
