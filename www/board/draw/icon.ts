// The site's icon, which the build writes to a file.
import { circle, outline } from "./shapes.js";
import { GREGORY, stamp } from "./sprites.js";
import { frameOf, paintSvg } from "./svg.js";

const shapes = [outline(circle([56, 56], 56), { fill: "#eef5dc" }), ...stamp(GREGORY, [[56, 58, 0.92, 0.92]])];

export const ICON = paintSvg([frameOf({ width: 112, height: 112, layers: [{ shapes }] })], "Gregory");
