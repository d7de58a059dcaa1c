import { useEffect, useState } from 'preact/hooks';
import type { Sources } from '../../state/source/sources.ts';
import { useSession } from '../context.ts';

/** An answer about the page's source, which is undefined until it has come. The code for it loads on first use. */
export function useSources<Answer>(
  ask: (sources: Sources) => Promise<Answer>,
  subject: unknown[],
): Answer | undefined {
  const session = useSession();
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let isWanted = true;
    void import('../../state/source/sources.ts')
      .then(({ sourcesOf }) => ask(sourcesOf(session)))
      .then((found) => isWanted && setAnswer(found));
    return () => {
      isWanted = false;
      setAnswer(undefined);
    };
  }, [session, ...subject]);
  return answer;
}
