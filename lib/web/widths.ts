export { createWidths } from "../app/driver-kit.ts";
