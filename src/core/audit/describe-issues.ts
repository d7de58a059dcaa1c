import type { InputIssue } from '../schema/issue.ts';
import { formatPath } from '../schema/values.ts';
import { formatCount } from '../text/format.ts';

const SHOWN = 5;

/** The validator's issues, one a line. */
export function describeIssues(issues: readonly InputIssue[]): string {
  const lines = issues
    .slice(0, SHOWN)
    .map(({ path, message }) => (path.length > 0 ? `${formatPath(path)}: ${message}` : message));
  if (issues.length > SHOWN) lines.push(`And ${formatCount(issues.length - SHOWN)} more.`);
  return lines.join('\n');
}
