/**
 * Where the letters of other scripts lie on a keyboard. Only the kitty protocol says which US key was pressed; with any
 * other, Ctrl+C on a Russian layout arrives as Ctrl and a Cyrillic letter.
 */

const US = "qwertyuiop[]asdfghjkl;'zxcvbnm,./`";

/** The standard layout of each script, in the order of {@link US}. A space stands for a key that has no such letter. */
const LAYOUTS = [
  // Russian, then the letters that Ukrainian and Belarusian have in place of some.
  "йцукенгшщзхъфывапролджэячсмитьбю ё",
  "        ў  ї і        є",
  // Greek, Hebrew, Arabic, then the letters that Persian has in place of some.
  " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ",
  "  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ",
  "ضصثقفغعهخحجدشسيبلاتنمكطئءؤر ىةوزظذ",
  "           چ  ی      کگ      پ",
  // Thai, Korean and Georgian.
  "ๆไำพะัีรนยบลฟหกดเ้่าสวงผปแอิืทมใฝ",
  "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ",
  "ქწერტყუიოპ  ასდფგჰჯკლ  ზხცვბნმ",
];

/** The key of a US keyboard in the place of a small letter that is not Latin, if there is one. */
export function usKeyOf(letter: string): string | undefined {
  const layout = letter > "\x7f" ? LAYOUTS.find((letters) => letters.includes(letter)) : undefined;
  return layout && US[layout.indexOf(letter)];
}
