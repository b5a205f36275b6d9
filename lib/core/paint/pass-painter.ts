/** Paints the frames of one scene, each only as far as it differs from the last. */

import type { Surface } from "../../screen/surface.ts";
import type { ColorDepth } from "../../style/depth.ts";
import type { Layers } from "../elements/layers.ts";
import { closest, hasBackdrop, type Node } from "../elements/node.ts";
import { sameItems } from "../state/state.ts";
import { Damage } from "./damage.ts";
import { Painter } from "./painter.ts";

/** What a frame is painted with. */
export interface Look {
  readonly width: number;
  readonly colorDepth: ColorDepth;
  /** The theme's colours, packed. */
  readonly palette: readonly number[];
  readonly bidi: boolean;
}

/** Remembers what the last frame was painted with. If any of that changes, the next is painted whole. */
export class PassPainter {
  private readonly damage = new Damage();
  private lastSetting: readonly unknown[] = [];

  /** Paints a laid-out pass. `overpainted` says that a selection or matches will be painted over it. */
  paint(
    surface: Surface,
    root: Node,
    layers: Layers,
    look: Look,
    focused: Node | undefined,
    overpainted: boolean,
  ): void {
    const { width, colorDepth, palette } = look;
    const { floats, height } = layers;
    // What is painted over the rows, and pictures, are not kept in them. A new object has this frame and the next painted whole.
    const unique = overpainted || surface.graphics?.active ? {} : undefined;
    const litBox = focused && closest(focused, ({ spec }) => spec.border);
    const setting: unknown[] = [
      surface,
      surface.styledUnderlines,
      surface.graphics,
      width,
      height,
      root.top,
      colorDepth,
      palette,
      focused?.details?.slot,
      litBox,
      unique,
    ];
    for (const float of floats)
      setting.push(float, float.left, float.top, float.width, float.height, hasBackdrop(float));
    const same = sameItems(setting, this.lastSetting);
    this.lastSetting = setting;
    surface.begin(width, height, colorDepth, same ? this.damage.find(root, floats, height) : undefined);
    surface.bidi = look.bidi;
    new Painter(surface, palette).paint(root, floats);
  }
}
