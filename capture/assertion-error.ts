/** An error that test runners show as a failed assertion. */
export function assertionError(message: string): Error {
  const error = new Error(message);
  error.name = "AssertionError";
  return error;
}
