import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { EditorView, highlightSpecialChars, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { effect } from '@preact/signals';
import { findNodeAtLocation } from 'jsonc-parser';
import { suggestAt } from '../../core/form/completions.ts';
import { describeIssue, textOfContents } from '../../core/form/contents.ts';
import { readJsonText, syntaxTreeOf } from '../../core/form/json-text.ts';
import { shorten } from '../../core/schema/describe.ts';
import type { InputIssue } from '../../core/schema/issue.ts';
import { revealHidden } from '../../core/text/hidden-characters.ts';
import type { Draft } from '../../state/tools/draft.ts';

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--json-key)' },
  { tag: tags.string, color: 'var(--json-string)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--json-literal)' },
]);

function diagnose(text: string, issues: readonly InputIssue[]): Diagnostic[] {
  const reading = readJsonText(text);
  if (!reading.ok)
    return [{ from: reading.from, to: reading.to, severity: 'error', message: revealHidden(reading.reason) }];
  const tree = syntaxTreeOf(text);
  if (!tree) return [];
  return issues.map((issue) => {
    // A missing key is marked on the brace of the object that lacks it.
    const node =
      findNodeAtLocation(tree, [...issue.path]) ?? findNodeAtLocation(tree, issue.path.slice(0, -1)) ?? tree;
    const to = node.offset + (node.children ? 1 : node.length);
    return { from: node.offset, to, severity: 'error', message: revealHidden(describeIssue(issue)) };
  });
}

function complete(draft: Draft, context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/"[^"]*|[\w.-]+/);
  if (!typed && !context.explicit) return null;
  const { state, pos } = context;
  // The closing quote that was put in with the opening one is replaced too.
  const closing = Number(typed?.text.startsWith('"') === true && state.sliceDoc(pos, pos + 1) === '"');
  const options = suggestAt(draft.model.peek(), state.doc.toString(), pos).map((suggestion) => ({
    label: revealHidden(suggestion.label),
    detail: suggestion.detail && revealHidden(shorten(suggestion.detail, 40)),
    apply(view: EditorView, _: unknown, from: number, to: number): void {
      const { insert } = suggestion;
      view.dispatch({
        changes: { from, to: to + closing, insert },
        selection: { anchor: from + insert.length },
      });
    },
  }));
  return { from: typed?.from ?? pos, options };
}

/** Mounts an editor on the draft's JSON text, and returns the function that removes it. */
export function mountJsonEditor(parent: HTMLElement, draft: Draft, describedBy: string): () => void {
  const view = new EditorView({
    parent,
    doc: textOfContents(draft.contents.peek()),
    extensions: [
      json(),
      history(),
      closeBrackets(),
      bracketMatching(),
      indentOnInput(),
      syntaxHighlighting(colours),
      highlightSpecialChars({ addSpecialChars: /[\p{Cf}\u2800]/u }),
      autocompletion({ icons: false, override: [(context) => complete(draft, context)] }),
      // Mod-Enter runs the tool, and Tab is left to move the focus.
      keymap.of([
        ...closeBracketsKeymap,
        ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
        ...historyKeymap,
      ]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        'aria-label': 'Input as JSON',
        'aria-describedby': describedBy,
        tabindex: '0',
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        const text = state.doc.toString();
        if (docChanged && text !== textOfContents(draft.contents.peek())) draft.setText(text);
      }),
    ],
  });
  const stop = effect(() => {
    const insert = textOfContents(draft.contents.value);
    const { doc } = view.state;
    if (insert !== doc.toString()) view.dispatch({ changes: { from: 0, to: doc.length, insert } });
    view.dispatch(setDiagnostics(view.state, diagnose(view.state.doc.toString(), draft.issues.value)));
  });
  return () => {
    stop();
    view.destroy();
  };
}
