import { judgeCall, type Validator } from '../core/audit/judge.ts';
import { reportFinding, writePlace } from '../core/audit/report.ts';
import type { EffectSources } from '../core/effects/effects.ts';
import { exportCall } from '../core/export/export-timeline.ts';
import { type Call, isPending } from '../core/model/call.ts';
import { LIMITS } from '../core/model/limits.ts';
import { maskFor } from '../core/secrets/secrets.ts';
import { firstOwn, type Place } from '../core/source/place.ts';
import type { Secrets } from '../core/suites/fill.ts';
import type { CallReport, HeadlessApi } from '../protocol/headless.ts';
import { validator } from '../state/audit/audit.ts';
import { effectsStore } from '../state/effects/effects.ts';
import { arrivalOf } from '../state/session/page-waits.ts';
import type { Session } from '../state/session/session.ts';
import { within } from '../state/session/wait-for.ts';
import { findSources } from '../state/source/finding-sources.ts';
import { sourcesOf } from '../state/source/sources.ts';
import type { Validation } from '../state/worker/validator.ts';
import { allSecrets } from './masking.ts';

async function thrownAt(session: Session, { thrown, frame }: Call): Promise<Place | undefined> {
  if (!thrown?.stack) return undefined;
  return firstOwn(
    (await within(LIMITS.source.reportWait, sourcesOf(session).trace(frame, thrown.stack))) ?? [],
  );
}

interface Known {
  /** Of the call's input. */
  validation?: Validation;
  effectSources?: EffectSources;
}

export async function reportCall(
  session: Session,
  call: Call,
  secrets: Secrets,
  { validation, effectSources }: Known,
): Promise<CallReport> {
  const validate: Validator['validate'] = async (schema, value) =>
    validation && schema === call.tool?.inputSchema ? validation : validator.validate(schema, value);
  const hasRun = !isPending(call) && call.outcome.status !== 'refused';
  const [judged, place, arrival] = await Promise.all([
    hasRun ? judgeCall(call, { ...validator, validate }) : undefined,
    thrownAt(session, call),
    arrivalOf(call, session, session.lifetime),
  ]);
  const findings = judged?.findings ?? [];
  const sources = findings.length > 0 ? await findSources(session, findings) : undefined;
  const known = allSecrets(session, secrets);
  const mask = maskFor([call], known);
  const around = { activity: session.activity.events.peek(), effectSources };
  return {
    ...exportCall(call, around, { known }),
    source: place && mask(writePlace(place)),
    jsonLd: arrival?.jsonLd?.map((block) => mask(block)),
    findings: findings.map((finding) => reportFinding(finding, mask, sources)),
  };
}

export async function reportRecentCalls(
  session: Session,
  { count, onlyOwn, secrets }: Parameters<HeadlessApi['recentCalls']>[0],
): Promise<CallReport[]> {
  const effects = effectsStore(session);
  const calls = session.timeline.calls
    .peek()
    .filter(({ caller }) => !onlyOwn || caller === 'inspector')
    .slice(-count);
  await Promise.all(calls.map(effects.settled));
  return Promise.all(
    calls.map((call) => reportCall(session, call, secrets, { effectSources: effects.sources.peek() })),
  );
}
