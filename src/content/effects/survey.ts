import { EFFECT_LIMITS } from '../../core/effects/limits.ts';
import { PRESENT } from '../../webmcp/page-content.ts';

/** What no mutation record tells afterwards: which elements were hidden, and where the shadow roots are. */
export interface Survey {
  /** Leaves out what is inside a hidden element. */
  isHidden: Map<Element, boolean>;
  shadowRoots: ShadowRoot[];
}

export function surveyPage(): Survey {
  const survey: Survey = { isHidden: new Map(), shadowRoots: [] };
  const parents: ParentNode[] = [document];
  for (const parent of parents) {
    if (survey.isHidden.size > EFFECT_LIMITS.elements) break;
    for (let element = parent.firstElementChild; element; element = element.nextElementSibling) {
      const isHidden = PRESENT.isHidden(element);
      survey.isHidden.set(element, isHidden);
      if (isHidden) continue;
      parents.push(element);
      if (!element.shadowRoot) continue;
      parents.push(element.shadowRoot);
      survey.shadowRoots.push(element.shadowRoot);
    }
  }
  return survey;
}
