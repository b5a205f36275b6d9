/** The part of PDF.js's image decoders that is used. The package has no types for them. */
declare module "pdfjs-dist/image_decoders/pdf.image_decoders.min.mjs" {
  export class JpegImage {
    width: number;
    height: number;
    numComponents: number;
    parse(file: Uint8Array): void;
    /** A byte for each channel of each pixel. */
    getData(options: { width: number; height: number; isSourcePDF: boolean }): Uint8ClampedArray;
  }
  export function setVerbosityLevel(level: number): void;
}
