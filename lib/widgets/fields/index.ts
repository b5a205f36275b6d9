/** The widgets that edit text. */
export {};
