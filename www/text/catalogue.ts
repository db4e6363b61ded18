// Every sentence of the product. English defines the type, so a language that lacks a sentence does not compile.
// Its parts are separate files, so that the element's script carries only the board's.
import { board } from "./en/board.js";
import { homework } from "./en/homework.js";
import { lesson } from "./en/lesson.js";
import { page } from "./en/page.js";
import { workbench } from "./en/workbench.js";

export const ENGLISH = { board, page, lesson, homework, workbench };

export type Catalogue = typeof ENGLISH;
