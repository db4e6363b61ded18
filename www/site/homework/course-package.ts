// A SCORM 1.2 package: a zip of a one-file page and the manifest that names it.

import { strToU8, zipSync } from "fflate/browser";
import { escapeText, type Settings, writeFragment } from "../../board/index.js";
import { standalonePage } from "../common/index.js";

const manifest = (title: string): string => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="gregory" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course"><title>${title}</title>
<item identifier="item" identifierref="page"><title>${title}</title></item>
</organization></organizations>
<resources><resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource></resources>
</manifest>
`;

/** The package of an exercise, or without one, of the guided lesson. `startCourse` brings its page to life. */
export async function coursePackage(title: string, exercise?: Settings): Promise<Uint8Array<ArrayBuffer>> {
  const heading = escapeText(title);
  const content = exercise
    ? `<div id="course" data-exercise="${escapeText(writeFragment(exercise))}"></div><gregory-board></gregory-board>`
    : '<div id="course"></div><div id="lesson"></div>';
  const parts = exercise ? ["course"] : ["course", "lesson"];
  const page = await standalonePage(`<main class="course"><h1>${heading}</h1>${content}</main>`, parts);
  return zipSync({ "imsmanifest.xml": strToU8(manifest(heading)), "index.html": strToU8(page) });
}
