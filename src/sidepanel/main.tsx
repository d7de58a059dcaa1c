import { render } from 'preact';
import { App } from '../ui/app.tsx';
import { followActiveTab } from './active-tab.ts';

render(<App session={await followActiveTab()} host={{}} />, document.body);
