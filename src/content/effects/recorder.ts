import { type Difference, diffBlocks } from '../../core/effects/diff-blocks.ts';
import { EFFECT_LIMITS } from '../../core/effects/limits.ts';
import type { Control } from '../../webmcp/forms.ts';
import { CONTROLS, PRESENT } from '../../webmcp/page-content.ts';
import { type Moment, readBetween } from './past.ts';
import { type Survey, surveyPage } from './survey.ts';
import { idOf } from './targets.ts';

/** Surveying this many elements takes about a millisecond, which is all that a call is made to wait. */
const SMALL_PAGE = 1500;
const OBSERVED = {
  subtree: true,
  childList: true,
  characterData: true,
  characterDataOldValue: true,
  attributes: true,
};

export interface Recorder {
  /** Starts recording if need be. With `isUrgent`, a call is waiting. */
  mark(options?: { isUrgent: boolean }): Moment;
  /** Undefined if the page has changed too much to follow. */
  compare(from: Moment, to: Moment): Difference<Element>[] | undefined;
  /** Lets go of the records before a moment. */
  forgetBefore(moment: Moment): void;
  stop(): void;
  /** Surveys a large page when it is next idle, so that no call has to wait for that. */
  prepare(): void;
}

/** Records the page's mutations, so that it can be read afterwards as it was, and no call waits for a copy of it. */
export function createRecorder(onMutation: () => void): Recorder {
  const elements = document.getElementsByTagName('*');
  const observer = new MutationObserver(keep);
  const observed = new Set<Node>();
  let records: MutationRecord[] = [];
  /** How many records have been let go. Moments before that cannot be read. */
  let forgotten = 0;
  let survey: Survey = { isHidden: new Map(), shadowRoots: [] };
  /** The count of records at the last survey, if that was made during this recording. */
  let surveyedAt: number | undefined;
  let startedAt = 0;
  let isPreparing = false;

  const isLarge = (): boolean => Math.max(elements.length, survey.isHidden.size) > SMALL_PAGE;

  function keep(more: MutationRecord[]): void {
    if (more.length === 0) return;
    if (records.length + more.length > EFFECT_LIMITS.mutations) {
      forgotten += records.length + more.length;
      records = [];
    } else for (const record of more) records.push(record);
    onMutation();
  }

  function prepare(): void {
    if (isPreparing) return;
    isPreparing = true;
    const onIdle = (): void => {
      isPreparing = false;
      if (observed.size === 0 && isLarge()) survey = surveyPage();
    };
    requestIdleCallback(onIdle, { timeout: 1000 });
  }

  return {
    mark({ isUrgent } = { isUrgent: false }) {
      keep(observer.takeRecords());
      const index = forgotten + records.length;
      // A control's state or a popover can show something without any mutation, so only haste trusts the count.
      const canReuse = isUrgent || isLarge();
      const isCurrent = canReuse && surveyedAt === index;
      if (observed.size === 0) startedAt = index;
      const isSurveyOld = !isCurrent && isLarge() && (isUrgent || index === startedAt);
      if (!isCurrent && !isSurveyOld) [survey, surveyedAt] = [surveyPage(), index];

      const values = new Map<Control, string>();
      const isOpen = new Map<Element, boolean>();
      for (const root of [document, ...survey.shadowRoots]) {
        if (!observed.has(root)) observer.observe(root, OBSERVED);
        observed.add(root);
        for (const details of root.querySelectorAll('details')) isOpen.set(details, details.open);
        for (const control of root.querySelectorAll<Control>(CONTROLS)) {
          if (values.size === EFFECT_LIMITS.controls) break;
          values.set(control, PRESENT.valueOf(control));
        }
      }
      return { index, values, isOpen, survey, isSurveyOld };
    },
    compare(from, to) {
      keep(observer.takeRecords());
      if (from.index < forgotten || to.survey.isHidden.size > EFFECT_LIMITS.elements) return undefined;
      const shift = (moment: Moment): Moment => ({ ...moment, index: moment.index - forgotten });
      const pair = readBetween(records, shift(from), shift(to));
      return pair ? diffBlocks(pair, idOf) : [];
    },
    forgetBefore({ index }) {
      if (index <= forgotten) return;
      records = records.slice(index - forgotten);
      forgotten = index;
    },
    stop() {
      observer.disconnect();
      observed.clear();
      forgotten += records.length;
      records = [];
      surveyedAt = undefined;
    },
    prepare,
  };
}
