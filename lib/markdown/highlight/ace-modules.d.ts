/** Ace has no types for its CommonJS files under the names that Node needs. */
declare module "ace-code/src/*" {
  const exported: Record<string, unknown>;
  export default exported;
}
