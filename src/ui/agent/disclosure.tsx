import type { JSX } from 'preact';
import { SMALL_CONTEXT_ADVICE } from '../../core/agent/failure.ts';
import { type Connection, isAtOllamaPort, isUnencrypted } from '../../core/agent/setup.ts';
import { Notice } from '../parts/notice.tsx';

/** What will be sent, and where. */
export function Disclosure({ to, hasHistory }: { to: Connection; hasHistory?: boolean }): JSX.Element {
  return (
    <section class="stack disclosure" aria-label="What is sent">
      <p>
        Each message sends this to {to.address ? <code>{to.address}</code> : 'the address that you enter'},
        and nowhere else:
      </p>
      <ul>
        <li>{hasHistory ? 'the whole chat so far' : 'what you write'}, today's date and your key, if any</li>
        <li>the names, descriptions and schemas of the tools offered</li>
        <li>their results, which may hold private data from a site that you are signed in to</li>
      </ul>
      <p class="muted">
        Descriptions and results are cut to budget. A tool asks you before it runs, unless the page marks it
        read-only.
      </p>
      {isAtOllamaPort(to) && (
        <Notice tone="neutral" title="Check the context length.">
          {SMALL_CONTEXT_ADVICE}
        </Notice>
      )}
      {isUnencrypted(to) && (
        <Notice tone="warning" title="Not encrypted.">
          Others on the network can read what goes to an http:// address.
        </Notice>
      )}
    </section>
  );
}
