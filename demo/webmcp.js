/** Shows the page's notice when the browser has no WebMCP. */
export function explainMissingApi() {
  document.querySelector('#no-webmcp').hidden = Boolean(document.modelContext);
}

/** Async, because Chrome 150 throws where later versions reject. */
export async function registerTool(tool, options) {
  await document.modelContext?.registerTool(tool, options);
}

/** Handles a form in the page, and gives `handle`'s result to the agent that filled it, if any. */
export function onSubmit(form, handle) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const result = handle(Object.fromEntries(new FormData(form)));
    if (event.agentInvoked) event.respondWith(Promise.resolve(result));
  });
}

/** One server has two loopback names, which browsers treat as different sites. */
export function otherOrigin() {
  const url = new URL(location.href);
  url.hostname = url.hostname === 'localhost' ? '127.0.0.1' : 'localhost';
  return url.origin;
}
