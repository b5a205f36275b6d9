import { TestBackend } from "cellwire/capture";

/** Someone who has only the bytes of an accessible app. Each action returns the lines that it added. */
export function listen(view, options = {}, [width, height] = [60, 12]) {
  const screen = new TestBackend(width, height, { accessible: true, mode: "inline", ...options }).render(view);
  const heard = (): string[] => {
    const written = screen.driver.writtenData.replace("\x1b[?2004h", "").replace("\x1b[?2004l", "");
    screen.driver.clearWrittenData();
    return written.split("\r\n").filter(Boolean);
  };
  const after = (_action): string[] => heard();
  return {
    screen,
    first: heard(),
    heard,
    press: (...keys: string[]) => after(screen.press(...keys)),
    type: (text: string) => after(screen.type(text)),
    wait: (ms: number) => after(screen.advance(ms)),
    /** Changes the app's data from outside the view, and lets some time pass. */
    change(work: () => unknown, ms = 0) {
      work();
      screen.app.requestFrame();
      return after(screen.advance(ms));
    },
  };
}
