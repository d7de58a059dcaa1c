/** A module and all that it imports, as the text of one readable script. See vite.config.ts. */
declare module '*?standalone' {
  const code: string;
  export default code;
}
