import type { JSX } from 'preact';
import { type Call, readResult, reportedFailure } from '../../core/model/call.ts';
import type { Thrown } from '../../core/model/thrown.ts';
import type { FrameInfo } from '../../core/model/tool.ts';
import { formatCount } from '../../core/text/format.ts';
import { useHost } from '../context.ts';
import { PageText } from '../parts/page-text.tsx';
import { StackTrace } from '../parts/stack-trace.tsx';
import { ToolSource } from '../tools/tool-source.tsx';
import { UntrustedFrame } from './result-text.tsx';

interface ErrorProps {
  title: string;
  thrown: Thrown;
  frame: FrameInfo;
  isMember?: boolean;
}

function ErrorDetails({ title, thrown, frame, isMember }: ErrorProps): JSX.Element {
  const { message, stack, properties, cause, errors = [], omitted = 0 } = thrown;
  return (
    <>
      <div>
        <strong>{title}</strong>
        <pre>
          <PageText text={message} />
        </pre>
        {properties && (
          <pre class="muted">
            <PageText text={properties} />
          </pre>
        )}
        <StackTrace stack={stack} frame={frame} isBrief={isMember} />
      </div>
      {errors.map((member, index) => (
        <div class="error-member stack">
          <ErrorDetails title={`Error ${index + 1}`} thrown={member} frame={frame} isMember />
        </div>
      ))}
      {cause && <ErrorDetails title="Caused by" thrown={cause} frame={frame} isMember={isMember} />}
      {omitted > 0 && <p class="muted">{formatCount(omitted)} more not kept.</p>}
    </>
  );
}

function WhatWasThrown({ call: { thrown, frame } }: { call: Call }): JSX.Element | null {
  if (!thrown) return null;
  const title = thrown.inSubmitHandler ? "The form's submit handler threw" : 'The tool threw';
  return <ErrorDetails title={title} thrown={thrown} frame={frame} />;
}

export function Failure({ call, error }: { call: Call; error?: string }): JSX.Element {
  const { thrown, reachedTool, returnKind } = call;
  return (
    <div class="notice danger stack">
      <WhatWasThrown call={call} />
      {call.wasSubmitted && (
        <p>
          <strong>The form was submitted,</strong> and the page's handler ran. It may have done its work,
          although the caller was told of a failure.
        </p>
      )}
      {reachedTool && !thrown && returnKind !== 'unserializable' && (
        <p>
          <strong>The tool did run,</strong> but its answer was not passed on. That can happen when a tool is
          unregistered during its call.
        </p>
      )}
      <div>
        <strong>The caller received</strong>
        <pre class={thrown ? 'muted' : ''}>
          <PageText text={error ?? "The browser's generic error, without the tool's message."} />
        </pre>
      </div>
    </div>
  );
}

/** A form can navigate or answer although one of its handlers threw. */
export function UncaughtError({ call }: { call: Call }): JSX.Element | null {
  if (!call.thrown?.inSubmitHandler || call.outcome.status === 'failed') return null;
  return (
    <UntrustedFrame when={call.untrusted}>
      <div class="notice danger stack">
        <WhatWasThrown call={call} />
      </div>
    </UntrustedFrame>
  );
}

/** For a failure in an MCP envelope, which is what the hook libraries make of an exception. */
export function MissingStack({ call: { tool, outcome } }: { call: Call }): JSX.Element | null {
  const { pauseIn } = useHost();
  const isCaught =
    outcome.status === 'returned' &&
    reportedFailure(outcome) !== undefined &&
    readResult(outcome).envelope?.isError;
  if (!isCaught || tool?.kind === 'form') return null;
  return (
    <div class="stack">
      <p class="muted">
        There is no stack. If the tool threw, the hook or library that registered it caught the error and kept
        only its message. <strong>Run and pause</strong>, in{' '}
        {pauseIn ? 'the Tools view' : 'the DevTools panel'}, stops in the tool's code.
      </p>
      {tool && <ToolSource tool={tool} />}
    </div>
  );
}
