import { useSignal } from '@preact/signals';
import { ArrowUpDown, CircleX } from 'lucide-preact';
import type { JSX } from 'preact';
import { shortAddress } from '../../core/check/report.ts';
import type { RequestEffect } from '../../core/effects/effects.ts';
import { hasFailed } from '../../core/effects/wording.ts';
import type { Call } from '../../core/model/call.ts';
import { formatDuration, plural } from '../../core/text/format.ts';
import { PageText } from '../parts/page-text.tsx';

/** More than these are folded, except those that failed. */
const FIRST_REQUESTS = 6;
const MOST_REQUESTS = 200;

interface RequestRowProps {
  request: RequestEffect;
  call: Call;
  /** The time that the whole width stands for. */
  span: number;
}

function statusOf({ status, error }: RequestEffect): string {
  if (error === 'net::ERR_ABORTED') return status ? String(status) : 'cancelled';
  return error?.replace('net::ERR_', '').replaceAll('_', ' ').toLowerCase() ?? String(status ?? 'pending');
}

function describeFolded(requests: RequestEffect[]): string {
  return requests.every(({ isAsset }) => isAsset)
    ? `${plural(requests.length, 'request')} for images, scripts or the like`
    : plural(requests.length, 'more request');
}

function RequestRow({ request, call, span }: RequestRowProps): JSX.Element {
  const { start, duration, method, address } = request;
  const percent = (time: number): string => `${(100 * time) / span}%`;
  const isFailure = hasFailed(request);
  const Icon = isFailure ? CircleX : ArrowUpDown;
  return (
    <li class={`effect request ${isFailure ? 'danger' : ''}`}>
      <Icon aria-hidden />
      <span class="effect-text">
        <code title={address}>
          <PageText text={`${method} ${shortAddress(address, call.frame.origin)}`} />
        </code>{' '}
        <span class="request-status">{statusOf(request)}</span>
      </span>{' '}
      <span
        class="time-line"
        title={`Began ${formatDuration(start)} into the call. The shaded part is the call itself.`}
        style={{ '--call': percent(call.duration ?? span) }}
      >
        <span style={{ left: percent(start), width: percent(duration ?? span - start) }} />
      </span>
      <span class="meter">{duration === undefined ? '…' : formatDuration(duration)}</span>
    </li>
  );
}

export function RequestRows({ requests, call }: { requests: RequestEffect[]; call: Call }): JSX.Element {
  const showsAll = useSignal(false);
  const ends = requests.map(({ start, duration = 0 }) => start + duration);
  const span = Math.max(1, call.duration ?? 0, ...ends);
  const first = new Set(requests.filter(({ isAsset }) => !isAsset).slice(0, FIRST_REQUESTS));
  const isChosen = (request: RequestEffect): boolean => first.has(request) || hasFailed(request);
  const chosen = requests.filter(isChosen);
  const canFold = requests.length > FIRST_REQUESTS && chosen.length < requests.length;
  const shown = (canFold && !showsAll.value ? chosen : requests).slice(0, MOST_REQUESTS);
  return (
    <>
      {shown.map((request) => (
        <RequestRow request={request} call={call} span={span} />
      ))}
      {canFold && (
        <li class="effect-note">
          <button
            type="button"
            class="link"
            aria-expanded={showsAll.value}
            onClick={() => {
              showsAll.value = !showsAll.value;
            }}
          >
            {showsAll.value
              ? 'Fewer requests'
              : describeFolded(requests.filter((request) => !isChosen(request)))}
          </button>
        </li>
      )}
      {shown.length === MOST_REQUESTS && requests.length > MOST_REQUESTS && (
        <li class="effect-note">The export has all {plural(requests.length, 'request')}.</li>
      )}
    </>
  );
}
