// The places in index.html where the page's parts are drawn.
export const slot = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
