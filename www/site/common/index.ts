// What the parts of the site have in common.
export * from "./activity.js";
export * from "./breathe.js";
export * from "./file-button.js";
export * from "./file-text.js";
export * from "./files.js";
export * from "./host.js";
export * from "./language.js";
export * from "./location.js";
export * from "./scripts.js";
export * from "./standalone.js";
