// Injected into the isolated world of a document whose text a suite checks. It must export nothing.
import { readPageText } from './page-text.ts';

globalThis.webmcpPageText = readPageText;
