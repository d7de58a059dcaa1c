import { setTimeout as delay } from 'node:timers/promises';
import type { Page } from 'playwright';
import type { PageOutline } from '../../core/check/outline.ts';

const ANSWER_MS = 10_000;

/** Runs in the page. With `follow`, it clicks the link to that address. */
function outlineInPage(follow: string | undefined): PageOutline {
  const MAX_LINKS = 10_000;
  const MAX_TEXT = 200;
  const ACTS =
    '[download], [role=button], [data-confirm], [data-turbo-confirm], [hx-post], [hx-put], [hx-patch], [hx-delete], ' +
    '[data-method]:not([data-method=get i]), [data-turbo-method]:not([data-turbo-method=get i])';

  const roots: (Document | ShadowRoot)[] = [document];
  for (const root of roots)
    for (const { shadowRoot } of root.querySelectorAll('*')) if (shadowRoot) roots.push(shadowRoot);
  const all = <Found extends Element>(selector: string): Found[] =>
    roots.flatMap((root) => [...root.querySelectorAll<Found>(selector)]);
  const textOf = (element: Element): string =>
    [element.textContent, ...['aria-label', 'title', 'value'].map((name) => element.getAttribute(name))]
      .map((text) => text?.trim().slice(0, MAX_TEXT) ?? '')
      .join(' ')
      .trim();

  // An SVG link's `href` is no text.
  const links = all<HTMLAnchorElement>('a[href], area[href]').filter(({ href }) => typeof href === 'string');
  const passwords = all<HTMLInputElement>('input[type=password]').filter((field) => field.checkVisibility());
  const buttons = [...(passwords[0]?.form?.querySelectorAll('button, [type=submit]') ?? [])];
  if (follow) links.find((link) => link.href === follow && !link.matches(ACTS))?.click();
  return {
    links: links
      .slice(0, MAX_LINKS)
      .map((link) => ({ url: link.href, text: textOf(link), acts: link.matches(ACTS) })),
    asksForPassword: passwords.length === 1 && passwords[0]?.autocomplete !== 'new-password',
    headings: [document.title.slice(0, MAX_TEXT), ...all('h1').slice(0, 5).map(textOf)],
    buttons: buttons.map(textOf),
    // biome-ignore lint/performance/useDomNodeTextContent: scripts and hidden text must not count.
    textLength: buttons.length > 0 ? document.body.innerText.length : 0,
  };
}

/** Undefined if the page is frozen, or on its way to another. */
export async function readOutline(page: Page, follow?: string): Promise<PageOutline | undefined> {
  return Promise.race([
    page.evaluate(outlineInPage, follow).catch(() => undefined),
    delay(ANSWER_MS, undefined, { ref: false }),
  ]);
}
