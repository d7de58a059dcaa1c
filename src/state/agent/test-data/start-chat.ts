import { signal } from '@preact/signals';
import { onTestFinished, vi } from 'vitest';
import type { ProtocolName } from '../../../../e2e/support/model-protocols.ts';
import { startScriptedModel } from '../../../../e2e/support/scripted-model.ts';
import { type Connection, NO_SETUP } from '../../../core/agent/setup.ts';
import { returned } from '../../../core/model/call.ts';
import { PROVIDERS } from '../../../core/providers/providers.ts';
import { createSession } from '../../session/session.ts';
import { createFakeTab } from '../../session/test-data/fake-tab.ts';
import { createChat } from '../chat.ts';

export const LOOK = { name: 'look', annotations: { readOnlyHint: true } };

export async function connectTo(protocol: ProtocolName) {
  const model = await startScriptedModel(protocol);
  onTestFinished(model.close);
  const provider = protocol in PROVIDERS ? protocol : 'compatible';
  const to = {
    provider,
    address: model.address,
    model: 'scripted',
    key: 'sesame',
    keepsKey: false,
  } as Connection;
  return { model, to };
}

/** A chat between a scripted model and a fake tab, whose tools all answer "done". */
export async function startChat(protocol: ProtocolName, tools = [LOOK], consent = async () => true) {
  const { model, to } = await connectTo(protocol);
  vi.stubGlobal('AI_SDK_LOG_WARNINGS', false);
  const tab = createFakeTab();
  const session = createSession(tab, consent);
  onTestFinished(session.close);
  const page = tab.load(tools);
  page.onCall = () => returned('done');
  const chat = createChat(session, signal({ ...NO_SETUP, stepLimit: 100, connections: [to] }));
  /** Resolves to the last entry, once the chat has come to rest. */
  async function say(prompt = 'Go', connection = to) {
    await chat.send(connection, prompt);
    return chat.entries.value.at(-1);
  }
  return { model, to, page, chat, say };
}
