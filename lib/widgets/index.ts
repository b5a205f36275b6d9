/** The built-in widgets. Each function listed here is a method of `ui`; each type is exported from the package. */
export { button } from "./button.ts";
export * from "./fields/index.ts";
