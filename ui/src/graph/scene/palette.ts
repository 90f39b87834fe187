import { Color } from "three";

/** The theme's tokens and the labels' colours, for canvases, which cannot read CSS. */
export class Palette {
  readonly background: string;
  readonly text: string;
  readonly muted: string;
  readonly font: string;
  readonly glow: number;
  private readonly colours = new Map<string, Color>();

  constructor(
    element: Element,
    readonly css: (label: string) => string,
  ) {
    const style = getComputedStyle(element);
    this.background = style.getPropertyValue("--sunken");
    this.text = style.getPropertyValue("--text");
    this.muted = style.getPropertyValue("--muted");
    this.font = style.fontFamily;
    this.glow = style.colorScheme === "dark" ? 0.95 : 0.7;
  }

  of(label: string): Color {
    if (!this.colours.has(label)) this.colours.set(label, new Color(this.css(label)));
    return this.colours.get(label)!;
  }

  /** Text with a tinge of the label's colour, which tells whose name it is where columns are close. */
  ink(label: string): string {
    return `color-mix(in srgb, ${this.css(label)} 45%, ${this.text})`;
  }

  /** Mixed with the background as the eye expects it, in sRGB. */
  faded(label: string, amount: number): Color {
    const background = new Color(this.background).convertLinearToSRGB();
    return this.of(label).clone().convertLinearToSRGB().lerp(background, amount).convertSRGBToLinear();
  }
}
