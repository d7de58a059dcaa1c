import { expect, test } from 'vitest';
import { withFeatures } from './flags.ts';

test("a person's own feature flags add to ours", () => {
  const args = ['--disable-features=A', '--mute-audio', '--enable-features=B', '--disable-features=C,D'];
  expect(withFeatures(args, ['WebMCP'])).toEqual([
    '--mute-audio',
    '--enable-features=WebMCP,B',
    '--disable-features=A,C,D',
  ]);
});
