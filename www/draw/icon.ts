// The site's icon, which the build writes to a file.
import { circle, outline } from "./shapes.js";
import { GREGORY, stamp } from "./sprites.js";
import { paintSvg } from "./svg.js";

const box = { x: 0, y: 0, width: 112, height: 112 };
const backdrop = [outline(circle([56, 56], 56), { fill: "#eef5dc" })];
const scene = { ...box, clip: box, backdrop, layers: [stamp(GREGORY, [[56, 58, 0.92, 0.92]])] };

export const ICON = paintSvg([{ scene, seconds: 1 }], "Gregory");
