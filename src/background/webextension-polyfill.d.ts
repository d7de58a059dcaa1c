// The package's own typings lack sidePanel.
declare module 'webextension-polyfill' {
  const polyfill: typeof chrome;
  export default polyfill;
}
